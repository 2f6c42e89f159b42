package org.vicinity.store.shard;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;
import org.vicinity.places.Outage;

/** One shard, or the global database. A failure that time may heal leaves as an {@link Outage}. */
public final class Database {
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(3);
    private static final String NOT_OWNED = "VC001";
    /** Lost connections, deadlocks, lack of resources, shutdowns and timeouts, a read-only standby, no schema yet. */
    private static final String PASSING_STATES = "(08|40|53|57|58).*|55P03|25006|25P03|42P01|" + NOT_OWNED;

    private final String name;
    private final HikariDataSource pool = new HikariDataSource();
    private final Access access;
    private final JdbcClient sql;
    private final Triage triage;

    /** What all the databases of a process share. */
    record Access(StoreSettings settings, ChosenDatabase chosen, TransactionTemplate transactions, Runnable mapIsOld) {}

    Database(String name, String url, Access access) {
        this.name = name;
        this.access = access;
        this.sql = JdbcClient.create(access.chosen());
        this.triage = new Triage(name, 3 * access.settings().poolSize());
        pool.setPoolName(name);
        pool.setJdbcUrl(url);
        pool.setUsername(access.settings().username());
        pool.setPassword(access.settings().password());
        pool.setMaximumPoolSize(access.settings().poolSize());
        pool.setMinimumIdle(1);
        pool.setInitializationFailTimeout(-1);
        pool.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        pool.setValidationTimeout(CONNECTION_WAIT.toMillis() / 3);
        // The second limit frees the locks of a process that froze.
        pool.setConnectionInitSql("SET statement_timeout = '8s'; SET idle_in_transaction_session_timeout = '20s'");
        pool.addDataSourceProperty("socketTimeout", "10");
        pool.addDataSourceProperty("reWriteBatchedInserts", "true");
        // PostgreSQL's details quote the row, and rows hold people's text.
        pool.addDataSourceProperty("logServerErrorDetail", "false");
    }

    /** {@code global}, {@code shard-0} and so on. */
    public String name() {
        return name;
    }

    /** Each statement commits by itself. */
    public <T> T read(Function<JdbcClient, T> work) {
        return on(() -> work.apply(sql));
    }

    /** All of the work commits, or none. It must call no other system. */
    public <T> T transact(Function<JdbcClient, T> work) {
        return on(() -> Objects.requireNonNull(access.transactions().execute(status -> work.apply(sql))));
    }

    public void change(Consumer<JdbcClient> work) {
        on(() -> {
            access.transactions().executeWithoutResult(status -> work.accept(sql));
            return this;
        });
    }

    /** Part of the caller's transaction, if it has one. A key that is taken throws {@code DuplicateKeyException}. */
    public void copy(CopyRows rows) {
        on(() -> Objects.requireNonNull(
                new JdbcTemplate(access.chosen()).execute((ConnectionCallback<Long>) rows::sendOver)));
    }

    /** Connections without the pool's time limits, for migrations and for listening. */
    public DataSource unpooled() {
        return new DriverManagerDataSource(
                pool.getJdbcUrl(),
                Objects.requireNonNullElse(pool.getUsername(), ""),
                Objects.requireNonNullElse(pool.getPassword(), ""));
    }

    void close() {
        pool.close();
    }

    private <T> T on(Supplier<T> work) {
        return access.chosen().is(pool) ? translated(work) : triage.admit(() -> translated(work));
    }

    private <T> T translated(Supplier<T> work) {
        try {
            return access.chosen().during(pool, work);
        } catch (Outage e) {
            throw e;
        } catch (RuntimeException e) {
            throw isPassing(e) ? new Outage("The database " + name + " is not answering", e) : e;
        }
    }

    private boolean isPassing(RuntimeException failure) {
        boolean passing = failure instanceof TransactionException;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException e) {
                if (NOT_OWNED.equals(e.getSQLState())) {
                    access.mapIsOld().run();
                }
                // No state: the pool has closed a broken connection, and the rollback found it so.
                passing |= e instanceof SQLTransientException
                        || e.getSQLState() == null
                        || e.getSQLState().matches(PASSING_STATES);
            }
        }
        return passing;
    }
}
