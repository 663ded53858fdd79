import numpy as np
import pytest
import soundfile

from narrator.adapters.audio.prepared_sounds import shipped_sound
from narrator.core import shipped
from narrator.core.messages import Fault


def test_every_shipped_sound_is_decoded_as_another_decoder_has_it():
    for path in (*shipped.sounds("effects").values(), *shipped.sounds("backgrounds").values()):
        assert np.array_equal(shipped_sound(path), soundfile.read(path, dtype="float32")[0]), path


@pytest.mark.parametrize("data", [b"", b"fLaC" + bytes(50)])
def test_a_damaged_one_is_a_plain_fault(tmp_path, data):
    (path := tmp_path / "night.flac").write_bytes(data)
    with pytest.raises(Fault, match="Install Narrator again"):
        shipped_sound(path)
