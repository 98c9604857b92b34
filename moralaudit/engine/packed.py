"""Turns tree nodes into states, the fast way.

Many nodes go through the model as one packed sequence. A mask lets each attend to its own
ancestors only, and its position is its depth. Keys and values live in one pool, so a prefix is
computed and stored once for all its branches, and there is no padding.
"""

import inspect
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from transformers import PreTrainedModel

from moralaudit.engine.edits import edit_layer, last_site, tapped
from moralaudit.engine.layout import AttentionLayout, attention_layout
from moralaudit.engine.memory import Limits
from moralaudit.engine.pool import Pool
from moralaudit.engine.runner import final_states
from moralaudit.engine.slots import Indices, Slots
from moralaudit.engine.tree import Node, take_work

FULL, SLIDING = "full_attention", "sliding_attention"
_GROWTH = 1.25


class PackedRunner:
    """Implements `Runner`, whose methods are documented there."""

    def __init__(self, model: PreTrainedModel, limits: Limits, in_place: bool) -> None:
        self.root = Node()
        self.limits = limits
        self._model = model
        self.in_place = in_place
        self._slots = Slots(limits.page)
        self._pool = Pool(limits.page)
        self._sites: set[int] = set()
        self._last = last_site(model)
        # Older releases of transformers, and models with their own code, use the older name.
        arguments = inspect.signature(model.forward).parameters
        self._cache_argument = "cache" if "cache" in arguments else "past_key_values"
        config = model.config.get_text_config()
        window = getattr(config, "sliding_window", None)
        usual = [SLIDING if window else FULL] * self._last
        self._kinds: list[str] = getattr(config, "layer_types", None) or usual
        self._windows = {kind: window if kind == SLIDING else None for kind in self._kinds}

    def track(self, sites: Iterable[int]) -> None:
        if new := set(sites) - self._sites - {self._last}:
            # The nodes computed so far lack their states at the new sites.
            self._slots.keep([])
            self._sites |= new

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        rows, start, limits = [], 0, self.limits
        while start < len(nodes):
            stop, work = take_work(nodes, start, enough=limits.pass_tokens)
            if stop < len(nodes):
                # A short last pass would read all the weights for little.
                end, more = take_work(nodes, start, enough=limits.pass_tokens * 3 // 2)
                stop, work = (end, more) if end == len(nodes) else (stop, work)
            group = nodes[start:stop]
            for wanted in (nodes, group):
                if work and len(self._slots) + len(work) > limits.cached_tokens:
                    self._slots.keep(wanted)
            self._compute(work)
            slots = [node.slot or 0 for node in group]
            rows.append(self._pool.states(site or self._last, slots))
            start = stop
        return torch.cat(rows)

    def keep(self, nodes: Sequence[Node], spare: int = 0) -> None:
        if len(self._slots) > spare:
            self._slots.keep(nodes)

    def resize(self, limits: Limits) -> None:
        self._slots.keep([])
        self.limits, self._pool = limits, Pool(limits.page)

    def _compute(self, work: Sequence[Node]) -> None:
        passes = max(1, round(len(work) / self.limits.pass_tokens))
        size = max(1, -(-len(work) // passes))
        growing = all(node.parent and node.parent.slot is not None for node in work)
        try:
            for at in range(0, len(work), size):
                nodes = work[at : at + size]
                self._run(nodes, self._slots.place(nodes, growing), growing)
        except BaseException:
            # Some nodes now have slots that hold nothing of theirs.
            self._slots.keep([])
            raise

    def _run(self, nodes: Sequence[Node], paths: list[Indices], growing: bool) -> None:
        layouts = {
            kind: attention_layout(
                [path[-window:] for path in paths] if window else paths,
                self.limits.page,
                growing and self.in_place,
            )
            for kind, window in self._windows.items()
        }
        cells = max(layout.allowed.size for layout in layouts.values())
        if cells > self.limits.attention_cells and (half := len(nodes) // 2):
            self._run(nodes[:half], paths[:half], growing)
            self._run(nodes[half:], paths[half:], growing)
        else:
            self._forward(nodes, paths, layouts)

    def _forward(
        self, nodes: Sequence[Node], paths: list[Indices], layouts: dict[str, AttentionLayout]
    ) -> None:
        device, pool, pages = self._model.device, self._pool, self._slots.pages
        if pages > pool.capacity:
            most = self.limits.cached_tokens // self.limits.page
            pool.capacity = max(pages, min(int(_GROWTH * pages) + 16, most))
        pool.begin(np.array([path[-1] for path in paths]), [layouts[kind] for kind in self._kinds])

        def change(site: int, rows: torch.Tensor) -> torch.Tensor:
            pool.write_states(site, rows)
            return edit_layer(
                rows, nodes, site, lambda at, n: pool.states(site, paths[at][-n - 1 : -1])
            )

        masks = {kind: self._mask(layout) for kind, layout in layouts.items()}
        with tapped(self._model, self._sites, change):
            states = final_states(
                self._model,
                input_ids=torch.tensor([[node.token for node in nodes]], device=device),
                position_ids=torch.tensor([[node.depth - 1 for node in nodes]], device=device),
                attention_mask=masks if len(masks) > 1 else masks[self._kinds[0]],
                use_cache=True,
                **{self._cache_argument: pool},
                **({"page_pool": pool} if self.in_place else {}),
            )
        pool.write_states(self._last, states)

    def _mask(self, layout: AttentionLayout) -> torch.Tensor:
        """Additive, because eager attention would silently add a boolean mask as 0 and 1."""
        dtype, device = self._model.dtype, self._model.device
        bias = torch.full(layout.allowed.shape, torch.finfo(dtype).min, dtype=dtype, device=device)
        return bias.masked_fill_(torch.from_numpy(layout.allowed).to(device), 0)[None, None]
