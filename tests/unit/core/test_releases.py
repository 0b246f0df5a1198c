import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.releases import Move, jump_problems, release_of


@pytest.mark.parametrize(("installed", "target"), [(31, 31), (25, 26), (29, 31), (30, 31), (33, 34)])
def test_a_supported_jump_passes(installed, target):
    assert jump_problems({"ctl": Move(installed, target, True), "c1": Move(installed, target, False)}) == []


@pytest.mark.parametrize(("installed", "target", "route"), [(26, 31, "27 and 29"), (32, 34, "33")])
def test_a_longer_jump_is_refused_with_the_way_round(installed, target, route):
    (problem,) = jump_problems({"ctl": Move(installed, target, True)})
    assert problem.endswith(f"Go through {route}")


def test_a_compute_that_would_be_left_too_far_behind_is_named():
    (problem,) = jump_problems({"ctl": Move(29, 31, True), "c1": Move(27, 27, False)})
    assert problem.startswith("c1 has Nova 27")


def test_a_compute_may_not_overtake_the_controllers():
    assert "before the controllers" in jump_problems({"ctl": Move(30, 30, True), "c1": Move(30, 31, False)})[0]
    assert jump_problems({"c1": Move(31, 31, False)}) == []


def test_package_versions():
    assert [release_of(each) for each in ("2:31.0.0-6+deb13u3", "26.2.2-1.el9")] == [31, 26]
