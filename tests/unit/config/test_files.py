import os
import resource
import signal
import stat

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config import files
from ansible_collections.overcloud.fleet.plugins.module_utils._config.errors import ConfigError


@pytest.fixture
def conf(tmp_path):
    path = tmp_path / "nova.conf"
    path.write_bytes(b"old")
    path.chmod(0o604)
    return path


def in_a_child(work):
    """Start `work` in another process, and return a function that waits for its exit status."""
    pid = os.fork()
    if not pid:
        status = 1
        try:
            files._held_locks.clear()
            work()
            status = 0
        except ConfigError:
            status = 2
        finally:
            os._exit(status)
    return lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def test_a_write_keeps_the_link_the_mode_and_extended_attributes(conf):
    link = conf.with_name("link")
    link.symlink_to(conf)
    os.setxattr(conf, "user.label", b"x")
    files.write_atomically(str(link), b"new")
    assert link.is_symlink()
    assert (conf.read_bytes(), stat.S_IMODE(conf.stat().st_mode), os.getxattr(conf, "user.label")) == (
        b"new",
        0o604,
        b"x",
    )


def test_a_new_file_is_not_for_everyone(tmp_path):
    files.write_atomically(str(tmp_path / "new"), b"")
    assert stat.S_IMODE((tmp_path / "new").stat().st_mode) == 0o640


def test_a_write_that_runs_out_of_room_leaves_the_old_file(conf):
    def write():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
        files.write_atomically(str(conf), b"x" * 100)

    assert in_a_child(write)() == 2
    assert conf.read_bytes() == b"old"
    assert os.listdir(conf.parent) == ["nova.conf"]


def test_a_killed_write_leaves_the_old_file_and_the_next_clears_up(conf):
    def write():
        files.write_atomically(str(conf), b"new", prepare=lambda _: os.kill(os.getpid(), signal.SIGKILL))

    assert in_a_child(write)() == -signal.SIGKILL
    assert conf.read_bytes() == b"old"
    files.write_atomically(str(conf), b"newer")
    assert os.listdir(conf.parent) == ["nova.conf"]


def test_writers_take_turns(conf):
    def append():
        for _ in range(10):
            with files.locked(str(conf)):
                files.write_atomically(str(conf), conf.read_bytes() + b"x")

    assert [wait() for wait in [in_a_child(append) for _ in range(3)]] == [0, 0, 0]
    assert conf.read_bytes() == b"old" + b"x" * 30


def test_the_wait_for_the_lock_ends(conf, monkeypatch):
    monkeypatch.setattr(files, "LOCK_TIMEOUT_SECONDS", 0)
    with files.locked(str(conf)):
        assert in_a_child(lambda: files.write_atomically(str(conf), b"new"))() == 2


def test_an_unknown_owner_changes_nothing(conf):
    with pytest.raises(ConfigError, match="no such user"):
        files.write_atomically(str(conf), b"new", owner="no-such-user")
    assert conf.read_bytes() == b"old"


def test_what_cannot_be_a_configuration_is_refused(conf):
    assert files.read_text(f"{conf}.missing") is None
    with pytest.raises(ConfigError, match="not a regular file"):
        files.read_text(str(conf.parent))
    conf.write_bytes(b"[a]\n# caf\xe9\n")
    with pytest.raises(ConfigError, match="line 2: is not UTF-8"):
        files.read_text(str(conf))
    os.truncate(conf, files.SIZE_LIMIT + 1)
    with pytest.raises(ConfigError, match="16 MiB"):
        files.read_text(str(conf))
