"""The photos inside the scikit-image and scikit-learn wheels, credited as those packages credit them.

Left out: pictures of people, medical images, test patterns, and those too blurred to name.
"""

from importlib.util import find_spec
from pathlib import Path

from haywright.common.errors import InputError
from haywright.stages.shared.sources.candidates import Candidate, Listing, LocalFile, OwnEntity

_SKIMAGE = "skimage/data"
_SKLEARN = "sklearn/datasets/images"
_FLICKR = "https://www.flickr.com/photos"

# name, aliases, category, file, licence, author, page
_PHOTOS = (
    ("cat", ("tabby", "kitten", "kitty", "feline"), "animal", f"{_SKIMAGE}/chelsea.png",
     "CC0 1.0", "Stefan van der Walt", None),
    ("horse", ("pony", "stallion", "mare", "equine"), "animal", f"{_SKIMAGE}/horse.png",
     "CC0 1.0", "Andreas Preuss (marauder)", "http://openclipart.org/detail/158377/horse-by-marauder"),
    ("motorcycle", ("motorbike", "bike"), "vehicle", f"{_SKIMAGE}/motorcycle_left.png",
     None, "Middlebury 2014 stereo benchmark (Scharstein et al.)", None),
    ("rocket", ("Falcon 9", "launch vehicle", "spacecraft"), "vehicle", f"{_SKIMAGE}/rocket.jpg",
     "Public domain", "SpaceX", f"{_FLICKR}/spacexphotos/16511594820/"),
    ("dahlia", ("dahlia flower",), "plant", f"{_SKLEARN}/flower.jpg",
     "CC BY 2.0", "vultilion (scikit-learn's notice says danielbuechele)", f"{_FLICKR}/vultilion/6056698931/"),
    ("grass", ("lawn", "turf"), "plant", f"{_SKIMAGE}/grass.png",
     "CC0 1.0", "linolafett", "https://www.deviantart.com/linolafett/art/Grass-01-434853879"),
    ("brickwork", ("brick", "bricks", "brick wall"), "material", f"{_SKIMAGE}/brick.png",
     "CC0 1.0", "CC0Textures", "https://cc0textures.com/view.php?tex=Bricks25"),
    ("gravel", ("pebbles", "crushed stone"), "material", f"{_SKIMAGE}/gravel.png",
     "CC0 1.0", "CC0Textures", "https://cc0textures.com/view.php?tex=Gravel04"),
    ("Moon", ("lunar surface", "moon craters"), "sky", f"{_SKIMAGE}/moon.png",
     None, None, None),
    ("galaxies", ("galaxy", "Hubble Deep Field", "deep field"), "sky", f"{_SKIMAGE}/hubble_deep_field.jpg",
     "Public domain", "NASA", "http://hubblesite.org/newscenter/archive/releases/2012/37/image/a/"),
    ("coins", ("coin", "ancient coins"), "object", f"{_SKIMAGE}/coins.png",
     "No known copyright restrictions", "Brooklyn Museum",
     "https://www.brooklynmuseum.org/opencollection/archives/image/51611"),
    ("espresso cup", ("espresso", "coffee cup", "cup and saucer"), "object", f"{_SKIMAGE}/coffee.png",
     "CC0 1.0", "Rachel Michetti", None),
    ("pagoda", ("Summer Palace", "Chinese temple"), "building", f"{_SKLEARN}/china.jpg",
     "CC BY 2.0", "danielbuechele", f"{_FLICKR}/danielbuechele/6061409035/"),
)  # fmt: skip


_UNCLEAR = ("horse", "grass", "brickwork", "gravel", "Moon")  # grey textures and a silhouette


def add_sample(found: Listing, only_clear: bool = False) -> None:
    for name, aliases, category, file, license_name, author, page in _PHOTOS:
        if only_clear and name in _UNCLEAR:
            continue
        candidate = Candidate(f"sample:{file}", page_url=page, license=license_name, author=author)
        found.add(OwnEntity(name, "sample", aliases, category), candidate, LocalFile(file, _installed(file)))


def _installed(file: str) -> Path:
    package, _, inside = file.partition("/")
    spec = find_spec(package)  # importing either package would take seconds
    if spec is None or spec.origin is None or not (path := Path(spec.origin).parent / inside).is_file():
        raise InputError(f"The sample photo {file} is not installed. Run: pip install scikit-image scikit-learn")
    return path
