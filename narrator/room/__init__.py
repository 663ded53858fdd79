"""What a page may ask and see. It is as pure as the core: `serve` and a site run the same code."""
