"""Image decoding and encoders, OCR, chat clients, text embedders and the token counter."""
