"""Upload, run and read results through Galaxy's API."""

import csv
import io
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bioblend.galaxy import GalaxyInstance

from dev.layout import WORKFLOWS

Json = dict[str, Any]

WAIT_SECONDS = 3600
BUSY = {"new", "upload", "waiting", "queued", "running"}


@dataclass(frozen=True)
class History:
    galaxy: GalaxyInstance
    id: str

    def upload(self, path: Path, datatype: str = "auto", name: str | None = None) -> Json:
        """A reference to the dataset, as tools and workflows take it."""
        done = self.galaxy.tools.upload_file(
            str(path), self.id, file_type=datatype, file_name=name or path.name, auto_decompress=True
        )
        return {"src": "hda", "id": done["outputs"][0]["id"]}

    def collect(self, name: str, datasets: dict[str, Json]) -> Json:
        elements = [{"name": element, **dataset} for element, dataset in datasets.items()]
        description = {"name": name, "collection_type": "list", "element_identifiers": elements}
        return {
            "src": "hdca",
            "id": self.galaxy.histories.create_dataset_collection(self.id, description)["id"],
        }

    def run_tool(self, tool_id: str, inputs: Json) -> dict[str, Json]:
        self.wait()
        outputs = self.galaxy.tools.run_tool(self.id, tool_id, inputs)["outputs"]
        self.wait()
        return {output["output_name"]: {"src": "hda", "id": output["id"]} for output in outputs}

    def import_workflow(self, name: str) -> str:
        return self.galaxy.workflows.import_workflow_from_local_path(str(WORKFLOWS / name / f"{name}.ga"))[
            "id"
        ]

    def run_workflow(self, name: str, inputs: Json) -> dict[str, Json]:
        self.wait()
        self.galaxy.workflows.invoke_workflow(
            self.import_workflow(name), inputs, history_id=self.id, inputs_by="name"
        )
        invocation = self.finished_invocation()
        return invocation["outputs"] | invocation["output_collections"]

    def finished_invocation(self) -> Json:
        invocations = self.galaxy.invocations
        query = {"history_id": self.id, "include_nested_invocations": False}
        (started,) = self.galaxy.make_get_request(f"{self.galaxy.url}/invocations", params=query).json()
        invocations.wait_for_invocation(started["id"], maxwait=WAIT_SECONDS)
        self.wait()
        return invocations.show_invocation(started["id"])

    def wait(self) -> None:
        """Until every job has succeeded."""
        deadline = time.monotonic() + WAIT_SECONDS
        while self.galaxy.jobs.get_jobs(history_id=self.id, state=sorted(BUSY), limit=1):
            assert time.monotonic() < deadline, "the jobs did not finish"
            time.sleep(2)
        for job in self.galaxy.jobs.get_jobs(history_id=self.id, state="error"):
            details = self.galaxy.jobs.show_job(job["id"], full_details=True)
            raise AssertionError(f"{job['tool_id']} failed: {details['stderr']}")

    def content(self, dataset: Json) -> bytes:
        return self.galaxy.datasets.download_dataset(dataset["id"])

    def rows(self, dataset: Json) -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO(self.content(dataset).decode()), delimiter="\t"))

    def elements(self, collection: Json) -> dict[str, Json]:
        listing = self.galaxy.dataset_collections.show_dataset_collection(collection["id"])["elements"]
        return {element["element_identifier"]: element["object"] for element in listing}
