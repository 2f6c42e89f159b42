package org.vicinity.cli;

import org.vicinity.cli.access.GrantCommand;
import org.vicinity.cli.access.SecretsCommand;
import org.vicinity.cli.access.TokenCommand;
import org.vicinity.cli.exporting.ExportCommand;
import org.vicinity.cli.feed.TailCommand;
import org.vicinity.cli.fleet.MigrateCommand;
import org.vicinity.cli.fleet.StatusCommand;
import org.vicinity.cli.importing.DemoCommand;
import org.vicinity.cli.importing.ImportCommand;
import org.vicinity.cli.operations.BackupCommand;
import org.vicinity.cli.operations.JobsCommand;
import org.vicinity.cli.operations.RebuildCommand;
import org.vicinity.cli.operations.ReconcileCommand;
import org.vicinity.cli.operations.ReindexCommand;
import org.vicinity.cli.operations.ReplayCommand;
import org.vicinity.cli.operations.ReshardCommand;
import org.vicinity.cli.operations.RestoreCommand;
import org.vicinity.launcher.CommandRunner;
import org.vicinity.launcher.DownCommand;
import org.vicinity.launcher.InstallServiceCommand;
import org.vicinity.launcher.LogsCommand;
import org.vicinity.launcher.PackageCommand;
import org.vicinity.launcher.UpCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "vicinity",
        description = "Finds and reviews local businesses. Start with: vicinity up",
        mixinStandardHelpOptions = true,
        versionProvider = CommandRunner.VersionProvider.class,
        scope = CommandLine.ScopeType.INHERIT,
        footer = {
            "%n`vicinity bench` measures a fleet against PostGIS and Elasticsearch.",
            "`vicinity drill` kills and freezes a fleet's processes and checks for losses.",
            "In a checkout, `vicinity test` runs the whole build with every check and test, and"
                    + " `vicinity test --quick` runs only the tests that need no fleet."
        },
        subcommands = {
            UpCommand.class,
            DownCommand.class,
            InstallServiceCommand.class,
            StatusCommand.class,
            LogsCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            DemoCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ReconcileCommand.class,
            ReindexCommand.class,
            RebuildCommand.class,
            ReplayCommand.class,
            ReshardCommand.class,
            JobsCommand.class,
            TailCommand.class,
            TokenCommand.class,
            GrantCommand.class,
            MigrateCommand.class,
            SecretsCommand.class,
            PackageCommand.class
        })
public final class VicinityCommand {
    private VicinityCommand() {}

    public static void main(String[] args) {
        System.exit(CommandRunner.run(new VicinityCommand(), args));
    }
}
