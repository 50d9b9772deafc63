"""Where the controls' results lie. Their rows are apart from the runs', in a folder with tables of its own."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.evaluation.rows import write_file

CONTROLS = "controls"
_ABOUT = "dataset.json"


class Controlled(BaseModel):
    """What the latest controls ran on."""

    dataset: str
    reader: str
    length: int | None
    abilities: dict[str, int]
    """How many questions of each ability the dataset has at that length, asked or not."""

    def write(self, out: Path) -> None:
        """Store it in an output folder."""
        write_file(out / CONTROLS / _ABOUT, self.model_dump_json(indent=2))

    @classmethod
    def read(cls, out: Path) -> "Controlled | None":
        """Return None for a folder in which no controls were run."""
        path = out / CONTROLS / _ABOUT
        try:
            return cls.model_validate_json(path.read_bytes()) if path.exists() else None
        except ValidationError:
            raise InputError(f"{path} is damaged. Run `haywright eval --controls` again to write it anew.") from None
