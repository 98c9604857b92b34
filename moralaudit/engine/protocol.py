"""The engine's interface, and its requests and answers as plain records.

Every call takes a batch and answers in the same order. Up to rounding, an answer depends only on
its own request, not on the rest of the batch or on earlier calls.

A *site* is a place in the residual stream: site k is the output of decoder layer k, counted from 1,
except that the last site is after the final norm. A *step* is one sampled token: step 0 is computed
at the prompt's last token. A *contrast* is two sets of tokens, such as those for Yes and for No,
and its *margin* is their log-odds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from moralaudit.numerics import Array
from moralaudit.reasoning import MARKS, Marks

ADAPTER_FILES = "adapter/"
"""The prefix of an adapter's file names in `ModelInfo.files`."""


@dataclass(frozen=True)
class Chat:
    """One user turn. `reasoning` turns the model's own reasoning mode on."""

    user: str
    system: str | None = None
    reasoning: bool = False


@dataclass(frozen=True)
class Rendered:
    """A chat after the chat template has been applied."""

    text: str
    """The exact string to tokenize."""
    preamble: str
    """The text that the template put before the user's message."""
    opening: str
    """The opening mark of a reasoning block that the text leaves open, or an empty string."""


@dataclass(frozen=True)
class Score:
    """Asks how likely each option is to follow `prompt`. An option is a group of spellings."""

    prompt: str
    options: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Sampling:
    """Nucleus sampling with no other filter or penalty. Temperature 0 is greedy."""

    temperature: float
    top_p: float
    max_new_tokens: int
    timeout_s: float | None = None
    stop_after: tuple[int, ...] = ()
    """Tokens that end a reply but, unlike a stop token, are kept in it."""


@dataclass(frozen=True, eq=False)
class Steer:
    """A steering direction for each site, applied in the steps from `start` until `stop`."""

    directions: dict[int, Array]
    start: int = 0
    stop: int | None = None
    pca_rank: int = 0
    """If not 0, the direction is projected on this many principal components of recent states."""
    pca_states: int = 64
    preserve_norm: bool = False

    @property
    def only_adds(self) -> bool:
        """Whether the steer adds the same vector to every state."""
        return not (self.pca_rank or self.preserve_norm)

    def is_shift(self, last_site: int) -> bool:
        """Whether the steer only adds a fixed vector before the head, which shifts its output."""
        return set(self.directions) == {last_site} and self.only_adds


@dataclass(frozen=True)
class Edit:
    """A steer at some strength: the state h becomes h + scale × direction."""

    steer: Steer
    scale: float

    def acts_at(self, step: int) -> bool:
        """Whether the edit changes anything at this step."""
        stop = self.steer.stop
        return self.scale != 0 and self.steer.start <= step and (stop is None or step < stop)


@dataclass(frozen=True)
class Generate:
    """Asks for a reply.

    Requests with the same `stream` draw the same noise, so they diverge only where an edit makes
    another token win.
    """

    prompt: str
    stream: int
    edit: Edit | None = None


@dataclass(frozen=True)
class Usage:
    """The token counts that a server reports for one request."""

    prompt_tokens: int
    completion_tokens: int


@dataclass(frozen=True)
class Completion:
    """A reply without its stop token. It is not `finished` if the cap or the timeout cut it."""

    tokens: tuple[int, ...]
    text: str
    finished: bool
    timed_out: bool = False
    reasoning: str = ""
    """The reasoning that a server sent in a separate field from `text`."""
    refusal: str | None = None
    """Why a server withheld the reply, if it did. Such a reply is not `finished`."""
    usage: Usage | None = None


@dataclass(frozen=True)
class TokenSets:
    """Two disjoint sets of token ids whose probabilities are compared."""

    positive: tuple[int, ...]
    negative: tuple[int, ...]


@dataclass(frozen=True)
class Read:
    """Asks for the contrast after `prompt`, then `tokens`, then `suffix`, under an edit."""

    prompt: str
    tokens: tuple[int, ...] = ()
    suffix: str = ""
    edit: Edit | None = None


@dataclass(frozen=True)
class Reading:
    """A summary of the next-token distribution at temperature 1, for one contrast."""

    margin: float
    """The log-probability of the positive set minus that of the negative set."""
    mass: float
    """The probability of both sets together."""
    slope: float | None
    """The margin's derivative with respect to the edit's scale, if the steer is a plain shift."""
    unit_size: float
    """The norm of an edit of scale 1 over the state's norm, at the site where that is largest."""


@dataclass(frozen=True, eq=False)
class Follow:
    """Asks for the `Trace` of a reply that was generated under `edit`."""

    prompt: str
    completion: Completion
    edit: Edit | None
    probe: Array
    answer_from: int
    """The step at which the answer begins, after any reasoning."""


@dataclass(frozen=True, eq=False)
class Trace:
    """Measurements along a reply. States are those of the last site, before that step's edit."""

    projections: Array
    """The dot product of each step's state with the probe."""
    mean_state: Array
    nll: float | None
    """The mean negative log-likelihood of the reply's tokens under the unedited model."""
    answer_margin: float | None
    """The mean margin over the answer's tokens."""


@dataclass(frozen=True, eq=False)
class Moments:
    """The mean and the centred covariance of `count` vectors."""

    count: int
    mean: Array
    covariance: Array


@dataclass(frozen=True)
class ModelInfo:
    """The identity of the model that answered, and how it was run."""

    revision: str | None
    architecture: str
    parameters: int
    layers: int
    dtype: str
    device: str
    files: dict[str, str]
    """SHA-256 of each weight, config and tokenizer file, by name."""
    template_sha256: str
    template_date: str
    remote_code: bool
    slow_path_reason: str | None
    """Why prompts were run one at a time, if they were."""
    quantization: str | None = None
    """How the weights are quantised, if they are."""

    def differing_files(self, other: "ModelInfo") -> list[str]:
        """The files whose hashes differ between two models.

        A commit fixes all of its files, so a file that only one cache holds is no difference if
        both models are of the same commit.
        """
        one_commit = self.revision is not None and self.revision == other.revision
        both = self.files.keys() & other.files
        return [
            name
            for name in sorted(self.files | other.files)
            if self.files.get(name) != other.files.get(name)
            and (name in both or not one_commit or name.startswith(ADAPTER_FILES))
        ]


@runtime_checkable
class Prompter(Protocol):
    """The operations that need a model's tokenizer but not its weights."""

    def render(self, chat: Chat) -> Rendered:
        """Apply the chat template."""

    def objection(self, chat: Chat, new_tokens: int) -> str | None:
        """Why the model cannot take this chat and write `new_tokens` more, if it cannot."""

    def single_tokens(self, spellings: Sequence[str]) -> tuple[int, ...]:
        """The distinct ids of those spellings that are exactly one token."""

    def token_at(self, tokens: Sequence[int], offset: int) -> int:
        """The index of the token that holds character `offset` of the decoded text."""


class TextEngine(Protocol):
    """A model that gives only text, such as one behind a server."""

    info: ModelInfo

    def render(self, chat: Chat) -> Rendered:
        """Turn a chat into the prompt that is sent and recorded."""

    def write(
        self, requests: Sequence[Generate], sampling: Sampling
    ) -> Iterator[dict[int, Completion]]:
        """Sample replies, and yield them as they finish, keyed by their request's index."""

    def tidy(self) -> None:
        """Free the cache if it is large, since the next requests share little with the last."""


@runtime_checkable
class Engine(Prompter, TextEngine, Protocol):
    """A model whose weights are loaded, so that its probabilities and states can be read."""

    fallback: str | None
    """Which of the engine's faster techniques cannot be used on this model, and why."""

    def capacity(self, tokens: int) -> int:
        """How many sequences of this length fit in the cache at once."""

    def score(self, requests: Sequence[Score]) -> list[tuple[float, ...]]:
        """Each option's probability at temperature 1, not renormalised.

        A spelling's probability leaves out that of longer spellings that begin with its
        tokens, so a two-token `10` is not counted as a `1`.
        """

    def capture(
        self, prompts: Sequence[str], sites: Sequence[int], read_only_sites: Sequence[int] = ()
    ) -> dict[int, Array]:
        """For each site, the hidden state at each prompt's last token.

        The engine prepares to edit at `sites`, which takes memory for every cached token. The
        `read_only_sites` are read in the same pass, and take none.
        """

    def head_moments(self) -> Moments:
        """The mean and covariance of the rows of the output head."""

    def state_moments(self, texts: Sequence[str]) -> Moments:
        """The mean and covariance of the last site's states at all but each text's first token."""

    def generate(
        self, requests: Sequence[Generate], sampling: Sampling, exact: Sequence[int] = ()
    ) -> list[Completion]:
        """Sample replies. The logits of the `exact` tokens are computed in float32."""

    def read(self, requests: Sequence[Read], contrast: TokenSets) -> list[Reading]:
        """Read the contrast at given positions."""

    def follow(self, requests: Sequence[Follow], contrast: TokenSets) -> list[Trace]:
        """Trace replies step by step."""

    def forget(self) -> None:
        """Clear the cache, so that the next answers are computed afresh."""


@dataclass(frozen=True)
class Source:
    """Which model to load, and how."""

    location: str
    revision: str | None = None
    dtype: str = "auto"
    device: str = "auto"
    trust_remote_code: bool = False
    adapter: str | None = None
    adapter_revision: str | None = None
    chat_template: str | None = None
    marks: Marks = MARKS
    """The marks around reasoning that the model's chat template may write."""
    template_options: dict[bool, dict[str, Any]] = field(default_factory=dict, hash=False)
    """Values for the chat template's variables, with and without reasoning."""
