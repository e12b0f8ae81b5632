"""What `cargo xtask release` made, and the other ways to install, each in a new folder outside the checkout."""

import os
import re
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest
from support import ROOT, code_blocks

RELEASE = ROOT / "target/dist/release"


def offered(pattern):
    [file] = RELEASE.glob(pattern)
    return file


@pytest.mark.parametrize("way", ["wheel", "source", "git"])
def test_each_way_to_install_runs_the_readmes_example(way, tmp_path):
    if way == "git" and not (ROOT / ".git").exists():
        pytest.skip("this copy is no git repository")
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    bare = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": str(programs)
    }
    # The release's own build has tried the optimiser, so these take the quick profile and share their parts.
    with_rust = os.environ | {
        "MATURIN_PEP517_ARGS": "--profile dev",
        "CARGO_TARGET_DIR": str(ROOT / "target/installs"),
    }
    source, environment = {
        "wheel": (["--no-index", offered("*-abi3-*.whl")], bare),
        "source": ([offered("*.tar.gz")], with_rust),
        "git": ([f"git+{ROOT.as_uri()}"], with_rust),
    }[way]
    subprocess.run(
        [programs / "pip", "install", "-q", "--no-cache-dir", *source], env=environment, check=True
    )

    def output(name, *arguments):
        return subprocess.check_output([programs / name, *arguments], cwd=tmp_path, env=bare, text=True)

    [example] = code_blocks("README.md")
    assert output("python", "-c", example).splitlines() == re.findall(
        r"^print.*  # (.*)", example, re.MULTILINE
    )
    assert output("matchfall", "crush", "[[1,1,1]]") == "[[0,0,0]]\n"


def test_the_archives_hold_the_program_the_site_and_the_package(tmp_path):
    site = offered("*-site.zip")
    [program] = set(RELEASE.glob("*.zip")) - {site}
    with zipfile.ZipFile(program) as archive:
        entry = archive.infolist()[0]
        file = Path(archive.extract(entry, tmp_path))
    file.chmod(entry.external_attr >> 16)
    assert subprocess.check_output([file, "crush", "[[1,1,1]]"], text=True) == "[[0,0,0]]\n"

    with zipfile.ZipFile(site) as archive:
        zipped = {Path(name).name: archive.read(name) for name in archive.namelist()}
    assert zipped == {each.name: each.read_bytes() for each in (ROOT / "target/dist/site").iterdir()}
    with tarfile.open(offered("*.tgz")) as archive:
        assert "package/engine_bg.wasm" in archive.getnames()
    with zipfile.ZipFile(offered("*.whl")) as archive:
        [notices] = [
            archive.read(name) for name in archive.namelist() if name.endswith("LICENSE-THIRD-PARTY")
        ]
        assert (
            b"Bitstream" in notices
            and b"pyo3 " in notices
            and b"wasm-bindgen " in zipped["LICENSE-THIRD-PARTY"]
        )
        contents = [file.read_bytes(), *zipped.values(), *map(archive.read, archive.namelist())]
    assert not any(bytes(folder) in each for each in contents for folder in (ROOT, Path.home() / ".cargo"))


@pytest.mark.parametrize("page", ["docs/python.md", "docs/gymnasium.md"])
def test_the_manuals_code_prints_what_it_says_and_its_types_check(page, tmp_path):
    code = "\n".join(code_blocks(page))
    (tmp_path / "manual.py").write_text(code)
    printed = subprocess.check_output([sys.executable, "-W", "error", "manual.py"], cwd=tmp_path, text=True)
    assert printed.splitlines() == re.findall(r"^print.*  # (.*)", code, re.MULTILINE) != []

    (tmp_path / "wrong.py").write_text("import matchfall\nmatchfall.zuma('RR', 'R').moves[0].colour")
    mypy = [sys.executable, "-m", "mypy", "--disable-error-code", "import-untyped", "manual.py", "wrong.py"]
    errors = subprocess.run(
        mypy, cwd=tmp_path, check=False, capture_output=True, text=True
    ).stdout.splitlines()[:-1]
    assert [error.split(" error:")[0] for error in errors] == ["wrong.py:2:"], errors
