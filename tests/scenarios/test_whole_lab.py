"""Nova and Swift nodes in one run."""

STORAGE = ("storage1", "storage2", "storage3", "proxy1")


def test_a_second_deploy_of_every_kind_of_node_changes_nothing(lab, tmp_path):
    lab.reset(*STORAGE)
    try:
        assert lab.playbook("deploy").changed
        second = lab.playbook("deploy")
        assert second.recap.keys() >= {"controller1", "compute1", "compute2", *STORAGE}
        assert second.changed == 0
        lab.playbook("drift", variables={"overcloud_drift_fail": True, "overcloud_drift_dir": str(tmp_path)})
        assert lab.ssh("storage1", "systemctl is-active swift-object") == "active\n"
    finally:
        lab.down(*STORAGE)
