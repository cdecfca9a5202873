"""The Galaxy wrappers and workflows agree with the package. No Galaxy is needed."""

import re
import tomllib
from dataclasses import fields
from functools import cache

import click
import pytest
from galaxy.util.xml_macros import load
from packaging.requirements import Requirement

from dev.layout import DATA_MANAGER, ROOT, tool_files, workflow_files
from motifgauge import __version__
from motifgauge.cli import main
from motifgauge.commands.common.options import SettingOption

TOOLS = [path.stem for path in tool_files() if path != DATA_MANAGER]
NOT_TOOLS = {"analyse", "demo", "data_manager"}
CONDA_NAMES = {"isal": "python-isal", "matplotlib": "matplotlib-base", "pyarrow": "pyarrow-core"}
# Galaxy sets threads and outputs, an admin the mirror; a seed is shown only where numbers are drawn.
NOT_IN_THE_FORM = {"--threads", "--seed", "--out", "--out-dir", "--out-notes", "--mirror"}
# In Galaxy, this tool takes the other's output in place of its options.
LEAVES_OPTIONS_TO = {"random_controls": "select_genes"}

each_tool = pytest.mark.parametrize("tool", TOOLS)


@cache
def xml_of(tool):
    return load(str(ROOT / "tools" / f"{tool}.xml")).getroot()


def options_of(tool):
    command = main.get_command(click.Context(main), tool.replace("_", "-"))
    return {flag: option for option in command.params for flag in (*option.opts, *option.secondary_opts)}


def parameters_of(tool):
    return xml_of(tool).findall("inputs//param")


def name_of(parameter):
    return parameter.get("name") or parameter.get("argument").lstrip("-").replace("-", "_")


def flags_passed(tool):
    """Flags in the command, in booleans, and those of the optional outputs."""
    xml = xml_of(tool)
    texts = [xml.findtext("command"), *xml.xpath("inputs//param/@truevalue | inputs//param/@falsevalue")]
    extras = xml.xpath("inputs//param[@name='extra_outputs']/option/@value")
    written = re.findall(r"(?<![\w-])--[a-z][a-z0-9-]*[a-z0-9](?![\w$-])", " ".join(texts))
    return {*written, *(f"--out-{extra.replace('_', '-')}" for extra in extras)}


def form_default(parameter):
    """What an untouched field holds, as it would be typed."""
    if parameter.get("type") == "select":
        chosen = parameter.xpath("option[@selected='true']/@value")
        if not chosen and "true" not in (parameter.get("optional"), parameter.get("multiple")):
            chosen = parameter.xpath("option/@value")[:1]
        return ",".join(chosen)
    return parameter.get("value", "")


def settings_in_form(tool):
    """Pairs of a form's field and the option that it sets."""
    options = options_of(tool)
    pairs = [(parameter, options.get(parameter.get("argument"))) for parameter in parameters_of(tool)]
    return [(field, option) for field, option in pairs if isinstance(option, SettingOption)]


def test_every_command_has_a_wrapper():
    commands = {name.replace("-", "_") for name in main.list_commands(click.Context(main))}
    assert set(TOOLS) == commands - NOT_TOOLS


@each_tool
def test_one_name_throughout(tool):
    xml = xml_of(tool)
    assert xml.get("id") == f"motifgauge_{tool}"
    assert f"run_motifgauge.py' {tool.replace('_', '-')}" in xml.findtext("command")
    assert xml.findall("tests/test")
    assert (ROOT / "tests" / f"test_{tool}.py").is_file()


@each_tool
def test_form_passes_only_options_that_exist(tool):
    arguments = set(xml_of(tool).xpath("inputs//param/@argument"))
    assert arguments | flags_passed(tool) <= set(options_of(tool))


@each_tool
def test_form_offers_every_option(tool):
    options = options_of(tool)
    flags = flags_passed(tool) | flags_passed(LEAVES_OPTIONS_TO.get(tool, tool)) | NOT_IN_THE_FORM
    offered = {options[flag] for flag in flags & set(options)}
    assert [option.opts[0] for option in set(options.values()) - offered if not option.hidden] == []


@each_tool
def test_form_has_the_commands_defaults(tool):
    for field, option in settings_in_form(tool):
        if field.get("type") == "boolean":
            flag = field.get("truevalue" if field.get("checked") == "true" else "falsevalue")
            assert not flag or (flag in option.opts) == option.default, option.name
        # A field that must be filled may suggest a value where the command has none.
        elif (typed := form_default(field)) and option.default is not None:
            assert option.type.convert(typed, option, None) == option.default, option.name


@each_tool
def test_form_allows_only_values_that_the_command_takes(tool):
    for field, option in settings_in_form(tool):
        if isinstance(option.type, click.Choice):
            assert set(field.xpath("option/@value")) - {""} <= set(option.type.choices), option.name
        if field.get("type") in ("integer", "float"):
            limits = next(f.metadata for f in fields(option.settings_class) if f.name == option.name)
            assert limits["low"] is None or float(field.get("min", "-inf")) >= limits["low"], option.name
            assert limits["high"] is None or float(field.get("max", "inf")) <= limits["high"], option.name


@each_tool
def test_paths_are_quoted(tool):
    free = {name_of(p) for p in parameters_of(tool) if p.get("type") in ("data", "data_collection")}
    free |= {"path", "ontology_path", "annotations_path", "element_identifier"}
    lines = [
        line for line in xml_of(tool).findtext("command").splitlines() if not line.strip().startswith("#")
    ]
    unquoted = re.sub(r"'[^']*'|\$\{quote\(.*?\)\}", "", "\n".join(lines))
    assert [name for name in re.findall(r"\$\{?([\w.]+)", unquoted) if name.split(".")[-1] in free] == []


@each_tool
def test_text_reaches_the_command_only_through_quote(tool):
    texts = {name_of(parameter) for parameter in parameters_of(tool) if parameter.get("type") == "text"}
    lines = [
        line
        for line in xml_of(tool).findtext("command").splitlines()
        if not line.strip().startswith(("#if", "#else"))
    ]
    bare = re.sub(r"\$\{quote\(str\(\$[\w.]+\)\)\}", "", "\n".join(lines))
    assert [name for name in re.findall(r"\$\{?([\w.]+)", bare) if name.split(".")[-1] in texts] == []


@each_tool
def test_dataset_names_are_escaped(tool):
    """Galaxy leaves a quote in a dataset's name as it is."""
    for line in xml_of(tool).findtext("command").splitlines():
        if re.search(r"\.(element_identifier|display_name|name)\b", line):
            assert re.search(r"re\.sub\(|quote\(", line), line


@each_tool
def test_requirements_are_the_packages_dependencies(tool):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = map(Requirement, [f"python{project['requires-python']}", *project["dependencies"]])
    ranges = {CONDA_NAMES.get(package.name, package.name): package.specifier for package in wanted}
    pinned = {package.text: package.get("version") for package in xml_of(tool).iter("requirement")}
    assert pinned.keys() == ranges.keys()
    assert [name for name, version in pinned.items() if version not in ranges[name]] == []


@each_tool
def test_tool_has_the_packages_version(tool):
    assert xml_of(tool).get("version") == __version__


@pytest.mark.parametrize("path", workflow_files(), ids=lambda path: path.stem)
def test_workflow_has_the_packages_version(path):
    versions = re.findall(r'"(?:release|tool_version)": "(.*?)"', path.read_text())
    assert set(versions) == {__version__}


def test_all_test_data_is_used():
    users = ["tools/*.xml", "workflows/*/*-tests.yml", "tests/**/*.py", "*.xml.test"]
    text = "".join(path.read_text() for pattern in [*users, "test-data/*.loc"] for path in ROOT.glob(pattern))
    names = {path.name for path in (ROOT / "test-data").iterdir()} - {"README.md"}
    assert sorted(name for name in names if name not in text) == []
