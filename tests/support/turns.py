"""Two ranks that take jobs in turn, so that a test need not hope for a schedule.

A job goes to whichever rank is free, and a tiny model's jobs are so short that either rank can
end up with none. A rank is only ever delayed here: what it then takes is the product's choice.
"""

import threading
import time

from moralaudit.collect.workers import WorkerPool, _JobQueue


def take_turns(patch):
    """Deal each phase's jobs alternately, from rank 1, while it lasts. Gives who took each."""
    take, attend, left, takers = _JobQueue.take, WorkerPool._serve, set(), []

    def take_in_turn(shift):
        rank = 0 if threading.current_thread() is threading.main_thread() else 1
        while (up := list(shift.waiting)) and up[0] % 2 == rank and shift not in left:
            time.sleep(0.001)
        if (index := take(shift)) is not None:
            takers.append(rank)
        return index

    def attend_and_leave(pool, link, order, shift):
        attend(pool, link, order, shift)
        left.add(shift)

    patch.setattr(_JobQueue, "take", take_in_turn)
    patch.setattr(WorkerPool, "_serve", attend_and_leave)
    return takers
