package org.vicinity.operations.jobs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import org.springframework.context.annotation.Import;
import org.springframework.stereotype.Component;
import org.vicinity.backup.BackupSettings;
import org.vicinity.backup.BackupWriter;
import org.vicinity.errors.RefusedException;
import org.vicinity.objects.ObjectStore;

/**
 * Takes the daily backup. It checks every hour, so that a backup that failed, or was missed while the fleet was
 * stopped, is retried the same day.
 */
@Component
@Import({ObjectStore.class, BackupWriter.class})
record DailyBackupJob(BackupWriter backup, BackupSettings settings) implements ScheduledJob {
    private static final Duration TIME_OF_DAY = Duration.ofMinutes(90);

    @Override
    public JobDefinition definition() {
        return new JobDefinition(
                "backup",
                "Backs up the databases and the photos, and removes backups after " + settings.keepDays() + " days",
                "0 30 * * * *",
                "Daily at 01:30 UTC, and hourly until it has succeeded");
    }

    @Override
    public String run(Instant due, boolean unscheduled) {
        try {
            return unscheduled ? backUp() : backUpIfDue(due);
        } catch (IOException | UncheckedIOException e) {
            throw RefusedException.conflict("The backup could not be written to " + settings.folder() + ": " + e);
        }
    }

    private String backUpIfDue(Instant now) throws IOException {
        if (!settings.hasFolder()) {
            return "Off, since vicinity.backups.folder is not set";
        }
        if (backup.isAwaitingRestore()) {
            return "None is taken while the fleet is empty or half restored";
        }
        if (!settings.daily()) {
            backup.removeExpired();
            return "Off, since vicinity.backups.daily is false";
        }
        return isDue(backup.newestBackupTime(), now) ? backUp() : "The day's backup is in " + settings.folder();
    }

    private String backUp() throws IOException {
        BackupWriter.BackupResult result = backup.writeDaily(ScheduledJob::stopIfInterrupted);
        String summary = String.format(
                Locale.ROOT,
                "%s holds %,d rows and %,d photo files",
                result.folder(),
                result.rows(),
                result.photoFiles());
        return result.withNotices(summary, ". ");
    }

    static boolean isDue(Optional<Instant> newest, Instant now) {
        Instant latestTime = now.minus(TIME_OF_DAY).truncatedTo(ChronoUnit.DAYS).plus(TIME_OF_DAY);
        return newest.filter(began -> !began.isBefore(latestTime)).isEmpty();
    }
}
