"""Downloads, from a server on loopback that mirrors the public addresses with simulated files."""

import gzip
import hashlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from motifgauge.settings.reference import ORGANISMS

ENSEMBL = "/ftp.ensembl.org/pub/release-115"
GENOME = (
    f"{ENSEMBL}/fasta/saccharomyces_cerevisiae/dna/Saccharomyces_cerevisiae.R64-1-1.dna_sm.toplevel.fa.gz"
)
GENES = f"{ENSEMBL}/gtf/saccharomyces_cerevisiae/Saccharomyces_cerevisiae.R64-1-1.115.gtf.gz"
ONTOLOGY = "/current.geneontology.org/ontology/go-basic.obo"
ANNOTATIONS = "/current.geneontology.org/annotations/gaf/YEAST-mod.gaf.gz"


@pytest.fixture
def files(test_data):
    return {
        GENOME: (test_data / "genome.fa.gz").read_bytes(),
        GENES: (test_data / "annotation.gff3.gz").read_bytes(),
        ONTOLOGY: (test_data / "ontology.obo").read_bytes(),
        ANNOTATIONS: gzip.compress((test_data / "annotations.gaf").read_bytes()),
    }


@contextmanager
def serving(files, breaks_off=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in files or "Python" in self.headers["User-Agent"]:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Length", len(files[self.path]) + (self.path == breaks_off))
            self.end_headers()
            self.wfile.write(files[self.path])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield "--mirror", f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_download_gives_the_files_and_their_sources(cli, files, test_data):
    with serving(files) as mirror:
        cli.run("reference", "--organism", "yeast", *mirror, "--out-dir", "yeast")
    names = ["annotations.gaf", "ontology.obo", "promoters.fa"]
    assert sorted(path.name for path in (cli.folder / "yeast").iterdir()) == [*names, "sources.tsv"]
    for name in names:
        assert (cli.folder / "yeast" / name).read_bytes() == (test_data / name).read_bytes()
    sources = cli.table("yeast/sources.tsv").set_index("source")
    assert sources["sha256"].to_dict() == {
        mirror[1] + path: hashlib.sha256(content).hexdigest() for path, content in files.items()
    }
    assert sources["release"][mirror[1] + GENOME] == "R64-1-1, Ensembl 115"
    assert sources["release"][mirror[1] + ONTOLOGY] == "simulated"


def test_only_what_is_not_at_hand_is_downloaded(cli, files, test_data):
    del files[GENOME], files[GENES]
    with serving(files) as mirror:
        at_hand = "--promoters", test_data / "promoters.fa"
        said = cli.run("reference", "--organism", "yeast", *at_hand, *mirror, "--out-dir", "yeast")
    assert said.count("Downloading") == 2
    assert "500 genes" in said


@pytest.mark.parametrize(
    ("changes", "breaks_off", "complaint"),
    [
        ({}, GENOME, "broke off"),
        ({ONTOLOGY: b"<html>Down for maintenance</html>"}, None, "go-basic.obo"),
        ({GENES: gzip.compress(b"x" * 99)[:-9]}, None, "115.gtf.gz is damaged"),
    ],
    ids=["broken transfer", "error page", "damaged file"],
)
def test_a_failed_download_leaves_nothing(cli, files, changes, breaks_off, complaint):
    with serving(files | changes, breaks_off) as mirror:
        assert complaint in cli.refuse("reference", "--organism", "yeast", *mirror, "--out-dir", "yeast")


def test_a_missing_file_is_named(cli, files):
    with serving(files) as mirror:
        complaint = cli.refuse("reference", "--organism", "human", *mirror, "--out-dir", "human")
    assert "HUMAN-uniprot.gaf.gz (HTTP Error 404" in complaint


def test_a_folder_can_be_the_mirror(cli, files):
    for path, content in files.items():
        (cli.folder / f"mirror{path}").parent.mkdir(parents=True, exist_ok=True)
        cli.write(f"mirror{path}", content)
    mirror = (cli.folder / "mirror").as_uri()
    cli.run("data-manager", "--organism", "yeast", "--mirror", mirror, "--out", "out", "--out-dir", "files")
    assert "Budding yeast (R64-1-1, Ensembl 115)" in (cli.folder / "out").read_text()
    assert (cli.folder / "files/sources.tsv").is_file()


@pytest.mark.parametrize("tool", ["reference", "data_manager"])
def test_forms_offer_every_organism(test_data, tool):
    form = (test_data.parent / "tools" / f"{tool}.xml").read_text()
    assert [organism for organism in ORGANISMS if f'value="{organism}"' not in form] == []
