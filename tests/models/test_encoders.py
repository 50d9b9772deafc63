import importlib.resources
import json

import numpy as np
import pytest

from haywright.common.errors import InputError
from haywright.models.decode import decode
from haywright.models.encoders import ClipSettings, SiglipSettings
from tests.doubles.pictures import scene

PICTURES = [scene(1), scene(2, "blue", (301, 777)), scene(3, "green", (90, 64))]
TEXTS = ["a photo of a cat", "A Rocket"]
TINY = {
    "embed_dim": 32,
    "vision_cfg": {"image_size": 96, "layers": 2, "width": 64, "patch_size": 16},
    "text_cfg": {"context_length": 77, "vocab_size": 49408, "width": 32, "heads": 2, "layers": 2},
}


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    """A small CLIP with random weights, saved as open_clip saves one."""
    import open_clip
    import torch

    folder = tmp_path_factory.mktemp("clip")
    torch.manual_seed(0)
    torch.save(open_clip.CLIP(**TINY).state_dict(), folder / "open_clip_pytorch_model.bin")
    (folder / "open_clip_config.json").write_text(json.dumps({"model_cfg": TINY}))
    return ClipSettings(model=f"local-dir:{folder}")


def assert_matches_open_clip(settings, encoder):
    import open_clip
    import torch

    model, transform = open_clip.create_model_from_pretrained(settings.model, settings.pretrained)
    with torch.inference_mode():
        images = model.eval().encode_image(torch.stack([transform(picture) for picture in PICTURES]), normalize=True)
        texts = model.encode_text(open_clip.get_tokenizer(settings.model)(TEXTS), normalize=True)
    tolerance = 1e-3 if encoder.device.type == "cpu" else 3e-2
    np.testing.assert_allclose(encoder.embed_images(PICTURES), images, atol=tolerance)
    np.testing.assert_allclose(encoder.embed_texts(TEXTS), texts, atol=tolerance)


def test_clip_matches_open_clip_on_a_saved_checkpoint(checkpoint):
    assert_matches_open_clip(checkpoint, checkpoint.load())


def test_bfloat16_gives_nearly_the_same_embeddings_under_the_same_name(checkpoint):
    halved = checkpoint.model_copy(update={"cpu_bfloat16": True})
    exact, quick = checkpoint.load(), halved.load()
    assert next(quick.model.parameters()).element_size() == 2 and halved.identity() == checkpoint.identity()
    assert (exact.embed_images(PICTURES) * quick.embed_images(PICTURES)).sum(axis=1).min() > 0.99
    assert (exact.embed_texts(TEXTS) * quick.embed_texts(TEXTS)).sum(axis=1).min() > 0.99


@pytest.mark.models
def test_clip_matches_open_clip_on_published_weights():
    settings = ClipSettings(model="ViT-B-32-quickgelu")
    try:
        encoder = settings.load()
    except InputError as error:
        pytest.skip(str(error))
    assert_matches_open_clip(settings, encoder)


def test_a_folder_without_weights_is_an_error_not_a_random_model(tmp_path):
    (tmp_path / "open_clip_config.json").write_text(json.dumps({"model_cfg": TINY}))
    with pytest.raises(InputError, match="clip: null"):
        ClipSettings(model=f"local-dir:{tmp_path}").load()
    with pytest.raises(InputError, match="prefetch"):
        SiglipSettings(model=str(tmp_path)).load()
    with pytest.raises(InputError, match="no architecture"):
        ClipSettings(model="ViT-Z").view()


@pytest.mark.parametrize("padded", [False, True])
def test_running_out_of_memory_shrinks_the_batch(checkpoint, padded):
    import torch

    encoder = checkpoint.load()
    expected, forward, room = encoder.embed_images(PICTURES), encoder.forward, 2

    def cramped(pixels):
        if len(pixels) > room:
            raise torch.OutOfMemoryError
        return forward(pixels)

    encoder.forward, encoder.compiled = cramped, padded
    np.testing.assert_allclose(encoder.embed_images(PICTURES), expected, atol=1e-2)
    assert encoder.batch_size <= room
    room = 0
    with pytest.raises(torch.OutOfMemoryError):
        encoder.embed_images(PICTURES)


@pytest.mark.models
def test_siglip_matches_transformers_and_knows_a_cat_from_a_rocket():
    import torch
    from transformers import AutoProcessor

    settings = SiglipSettings()
    encoder = settings.load()
    data = importlib.resources.files("skimage.data")
    photos = [decode((data / name).read_bytes()).image for name in ("chelsea.png", "rocket.jpg")]
    inputs = AutoProcessor.from_pretrained(settings.model)(
        text=TEXTS, images=photos, padding="max_length", max_length=64, return_tensors="pt"
    )
    with torch.inference_mode():
        reference = encoder.model(**inputs.to(encoder.device, encoder.dtype))
    images, texts = encoder.embed_images(photos), encoder.embed_texts(TEXTS)
    assert (images * reference.image_embeds.float().cpu().numpy()).sum(axis=1).min() > 0.995
    assert (texts * reference.text_embeds.float().cpu().numpy()).sum(axis=1).min() > 0.995
    assert (images @ texts.T).argmax(axis=1).tolist() == [0, 1]
