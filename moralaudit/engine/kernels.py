"""Triton kernels for paged attention. Triton comes with PyTorch's CUDA builds.

A program handles one key head and one *tile*: a few consecutive rows of one sequence, with all
their query heads. It finds its keys through the slot table, so its shapes do not depend on any
sequence's length. Where there are too few tiles to fill the GPU, each tile's keys are split between
several programs.
"""

import triton
import triton.language as tl


@triton.jit(
    do_not_specialize=["table_width", "rows"],
    do_not_specialize_on_alignment=["tiles", "lines", "positions", "firsts"],
)
def attend(
    queries, keys, values, outputs, log_sums, sinks, table, tiles, lines, positions, firsts,
    query_row, query_head, table_width, rows, scale, cap,
    HEADS: tl.constexpr, GROUPS: tl.constexpr, WIDTH: tl.constexpr, PAGE: tl.constexpr,
    QUERIES: tl.constexpr, KEYS: tl.constexpr, COLUMNS: tl.constexpr,
    CAPPED: tl.constexpr, SINKS: tl.constexpr, SPLIT: tl.constexpr,
):  # fmt: skip
    """Attend to one split of the keys, with the online softmax of FlashAttention."""
    head, tile, split = tl.program_id(0) % HEADS, tl.program_id(0) // HEADS, tl.program_id(1)
    top = tl.load(tiles + tile)
    count = tl.load(tiles + tile + 1) - top
    stacked, columns = tl.arange(0, QUERIES), tl.arange(0, COLUMNS)
    row, own_head = top + stacked // GROUPS, head * GROUPS + stacked % GROUPS
    live, inside = stacked < count * GROUPS, columns[None, :] < WIDTH
    at = row * query_row + own_head * query_head
    query = tl.load(queries + at[:, None] + columns[None, :], live[:, None] & inside, other=0.0)
    first = tl.load(firsts + row, live, other=0).to(tl.int32)
    last = tl.load(positions + row, live, other=0).to(tl.int32)

    start = tl.load(firsts + top).to(tl.int32)
    stop = (tl.load(positions + top) + count).to(tl.int32)
    share = tl.cdiv(tl.cdiv(stop - start, tl.num_programs(1)), KEYS) * KEYS
    start += split * share
    stop = tl.minimum(stop, start + share)
    line = table + tl.load(lines + top) * table_width

    # A finite floor keeps a row that sees none of these keys from giving NaN.
    largest = tl.full([QUERIES], -1e30, tl.float32)
    total = tl.zeros([QUERIES], tl.float32)
    if SINKS:  # noqa: SIM102 (the first test is made when the kernel is compiled)
        if split == 0:
            largest = tl.load(sinks + own_head).to(tl.float32)
            total += 1.0
    output = tl.zeros([QUERIES, COLUMNS], tl.float32)
    for begin in range(start, stop, KEYS):
        position = begin + tl.arange(0, KEYS)
        slot = tl.load(line + position, position < stop, other=0)
        place = ((slot // PAGE * HEADS + head) * PAGE + slot % PAGE).to(tl.int64)
        cells = place[:, None] * WIDTH + columns[None, :]
        key = tl.load(keys + cells, inside, other=0.0)
        scores = tl.dot(query, tl.trans(key), input_precision="ieee") * scale
        if CAPPED:
            scores = cap * (2 * tl.sigmoid(2 * scores / cap) - 1)
        seen = (position[None, :] >= first[:, None]) & (position[None, :] <= last[:, None])
        scores = tl.where(seen, scores, float("-inf"))
        new_largest = tl.maximum(largest, tl.max(scores, 1))
        weights, decay = tl.exp(scores - new_largest[:, None]), tl.exp(largest - new_largest)
        value = tl.load(values + cells, inside, other=0.0)
        output = output * decay[:, None]
        output = tl.dot(weights.to(value.dtype), value, output, input_precision="ieee")
        largest, total = new_largest, total * decay + tl.sum(weights, 1)

    total = tl.maximum(total, 1e-30)
    at = (split * rows + row) * HEADS * GROUPS + own_head
    cells = at[:, None] * WIDTH + columns[None, :]
    tl.store(outputs + cells, output / total[:, None], live[:, None] & inside)
    if SPLIT:
        tl.store(log_sums + at, largest + tl.log(total), live)


@triton.jit(do_not_specialize=["splits"])
def merge(
    parts, log_sums, outputs, splits, WIDTH: tl.constexpr, COLUMNS: tl.constexpr, MOST: tl.constexpr
):
    """Merge the splits of one row's query head, weighting each by its share of the softmax."""
    split, columns = tl.arange(0, MOST), tl.arange(0, COLUMNS)
    at = split * tl.num_programs(0) + tl.program_id(0)
    sums = tl.load(log_sums + at, split < splits, other=float("-inf"))
    weights = tl.exp(sums - tl.max(sums, 0))
    inside = (split < splits)[:, None] & (columns < WIDTH)[None, :]
    part = tl.load(parts + at[:, None] * WIDTH + columns[None, :], inside, other=0.0)
    output = tl.sum(part * weights[:, None], 0) / tl.sum(weights, 0)
    tl.store(outputs + tl.program_id(0) * WIDTH + columns, output, columns < WIDTH)
