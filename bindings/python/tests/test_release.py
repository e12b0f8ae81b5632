"""Tests of the files that `cargo xtask release` builds, and of the other ways to install.

Each test works in a new folder outside the repository.
"""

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


def release_file(pattern):
    """Returns the one release file that matches a glob pattern."""
    [file] = RELEASE.glob(pattern)
    return file


@pytest.mark.slow
@pytest.mark.parametrize("method", ["wheel", "source", "git"])
def test_each_way_to_install_runs_the_readmes_example(method, tmp_path):
    if method == "git" and not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git repository")
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    without_rust = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": str(programs)
    }
    # The release build has already tested optimised code, so these builds use the fast dev profile and share one
    # target folder.
    with_rust = os.environ | {
        "MATURIN_PEP517_ARGS": "--profile dev",
        "CARGO_TARGET_DIR": str(ROOT / "target/installs"),
    }
    source, environment = {
        "wheel": (["--no-index", release_file("*-abi3-*.whl")], without_rust),
        "source": ([release_file("*.tar.gz")], with_rust),
        "git": ([f"git+{ROOT.as_uri()}"], with_rust),
    }[method]
    subprocess.run(
        [programs / "pip", "install", "-q", "--no-cache-dir", *source], env=environment, check=True
    )

    def output(name, *arguments):
        return subprocess.check_output(
            [programs / name, *arguments], cwd=tmp_path, env=without_rust, text=True
        )

    [example] = code_blocks("README.md")
    assert output("python", "-c", example).splitlines() == re.findall(
        r"^print.*  # (.*)", example, re.MULTILINE
    )
    assert output("matchfall", "crush", "[[1,1,1]]") == "[[0,0,0]]\n"


@pytest.mark.slow
def test_the_archives_contain_the_program_the_site_and_the_package(tmp_path):
    site = release_file("*-site.zip")
    [program] = set(RELEASE.glob("matchfall-*.zip")) - {site}
    with zipfile.ZipFile(program) as archive:
        entry = archive.infolist()[0]
        file = Path(archive.extract(entry, tmp_path))
    file.chmod(entry.external_attr >> 16)
    assert subprocess.check_output([file, "crush", "[[1,1,1]]"], text=True) == "[[0,0,0]]\n"

    site_folder = ROOT / "target/dist/site"
    with zipfile.ZipFile(site) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        # The files are in a top folder that is named after the archive.
        zipped = {name.removeprefix(f"{site.stem}/"): archive.read(name) for name in names}
    site_files = [path for path in site_folder.rglob("*") if path.is_file()]
    assert zipped == {path.relative_to(site_folder).as_posix(): path.read_bytes() for path in site_files}
    with tarfile.open(release_file("*.tgz")) as archive:
        assert "package/engine_bg.wasm" in archive.getnames()
    with zipfile.ZipFile(release_file("*.whl")) as archive:
        [notices] = [
            archive.read(name) for name in archive.namelist() if name.endswith("LICENSE-THIRD-PARTY")
        ]
        assert (
            b"Bitstream" in notices
            and b"pyo3 " in notices
            and b"wasm-bindgen " in zipped["LICENSE-THIRD-PARTY"]
        )
        contents = [file.read_bytes(), *zipped.values(), *map(archive.read, archive.namelist())]
    with zipfile.ZipFile(release_file("libmatchfall-*.zip")) as archive:
        assert {"matchfall.h", "libmatchfall.a"} < {Path(name).name for name in archive.namelist()}
        contents += map(archive.read, archive.namelist())
    # No file may contain a path from the machine that built it.
    assert not any(
        bytes(folder) in content for content in contents for folder in (ROOT, Path.home() / ".cargo")
    )


@pytest.mark.parametrize(
    "page",
    ["docs/reference/python.md", "docs/reference/gymnasium.md", "docs/reference/agents.md", "docs/embed.md"],
)
def test_the_manuals_code_prints_what_it_says_and_its_types_check(page, tmp_path):
    code = "\n".join(code_blocks(page))
    (tmp_path / "manual.py").write_text(code)
    output = subprocess.check_output([sys.executable, "-W", "error", "manual.py"], cwd=tmp_path, text=True)
    assert output.splitlines() == re.findall(r"^print.*  # (.*)", code, re.MULTILINE) != []

    # The deliberate type error proves that mypy sees the package's types.
    (tmp_path / "wrong.py").write_text("import matchfall\nmatchfall.zuma('RR', 'R').moves[0].colour")
    mypy = [sys.executable, "-m", "mypy", "--disable-error-code", "import-untyped", "manual.py", "wrong.py"]
    errors = subprocess.run(
        mypy, cwd=tmp_path, check=False, capture_output=True, text=True
    ).stdout.splitlines()[:-1]
    assert [error.split(" error:")[0] for error in errors] == ["wrong.py:2:"], errors
