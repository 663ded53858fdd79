"""The `narrate` program: what must be set before anything is imported, and then the commands."""

import gc
import os


def run() -> None:
    # Most objects are made while starting and live to the end, so sweeping them often is wasted time.
    gc.set_threshold(50_000)
    # Mixing needs no matrix threads, and starting them delays the first words.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from narrator.cli import main

    main(prog_name="narrate")


if __name__ == "__main__":
    run()
