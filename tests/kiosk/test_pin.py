from game.kiosk.staff import PinLock


def test_wrong_tries_wait_longer_up_to_a_cap():
    lock, now, waits = PinLock("0471"), 0, []
    for _ in range(10):
        assert not lock.attempt("471", now)
        waits.append(lock.wait(now))
        now += waits[-1]
    assert waits == [0, 0, 5, 10, 20, 40, 80, 160, 300, 300]
    assert not lock.attempt("0471", now - 1)
    assert lock.attempt("0471", now)
    lock.attempt("1", now)
    assert lock.wait(now) == 0


def test_old_tries_are_forgotten():
    lock = PinLock("0471")
    for now in (0, 1, 2, 4000):
        lock.attempt("1", now)
    assert lock.wait(4000) == 0


def test_nothing_opens_a_lock_without_a_pin():
    assert not PinLock(None).attempt("", 0)
    assert not PinLock("").attempt("", 0)
