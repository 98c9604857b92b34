"""The top-level `moralaudit` command, which holds all the others."""

from pathlib import Path

import click

from moralaudit.cli import ci
from moralaudit.cli.commands import auditing, bundles, doctor, drafting, gating, specs
from moralaudit.cli.options import require_scratch_in_image


class _RunByDefault(click.Group):
    """Treats `moralaudit SPEC` as `moralaudit run SPEC`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = args[0] if args else "--help"
        is_ours = first in (*self.commands, "--help", "-h", "--version")
        # A plain word that names no file is more likely a misspelt command than a spec.
        if not is_ours and (not first.isalpha() or Path(first).is_file()):
            args = ["run", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_RunByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="moralaudit")
@click.pass_context
def cli(context: click.Context) -> None:
    """Audit whether a language model's moral judgments change with wording and prompting.

    `moralaudit SPEC` is short for `moralaudit run SPEC`.

    \b
    Exit codes:
      0  pass, or no blocking gate    3  inconclusive
      1  a gate failed                4  the run broke
      2  bad spec, input or usage     5  verification failed
    """
    # A command that reports to CI first marks its files, and then makes this check itself.
    if not isinstance(cli.commands[context.invoked_subcommand or ""], ci.Command):
        require_scratch_in_image()


for _module in (auditing, specs, bundles, gating, drafting, doctor):
    for _command in _module.COMMANDS:
        cli.add_command(_command)
