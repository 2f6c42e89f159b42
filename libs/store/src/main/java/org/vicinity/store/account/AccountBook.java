package org.vicinity.store.account;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.events.AccountChanged;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.places.Role;
import org.vicinity.places.UserId;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** Reads and changes accounts. Passwords arrive already hashed, since hashing is too slow for a transaction. */
public final class AccountBook {
    private final Database global;
    private final Idempotency idempotency;
    private final Accounts accounts;
    private final Sessions sessions;
    private final Clock clock;

    public record Credentials(Profile profile, @Nullable String passwordHash) {}

    /** Null leaves a part as it is. A new password ends every session but the one to keep. */
    public record Amendment(
            @Nullable String name,
            @Nullable String passwordHash,
            @Nullable String sessionToKeep) {}

    AccountBook(Databases databases, Accounts accounts, Sessions sessions, Clock clock) {
        this.global = databases.global();
        this.idempotency = new Idempotency(databases);
        this.accounts = accounts;
        this.sessions = sessions;
        this.clock = clock;
    }

    public Optional<Credentials> find(UserId id) {
        return global.transact(sql -> accounts.findById(id.value()).map(AccountBook::credentials));
    }

    public Optional<Credentials> find(Email email) {
        return global.transact(sql -> accounts.findByEmail(email.value()).map(AccountBook::credentials));
    }

    public UserId signUp(Email email, String passwordHash, @Nullable String name, @Nullable RequestKey key) {
        Account account = new Account(UserId.random(), email, passwordHash, name, clock.instant());
        return idempotency.onGlobal(key, UserId.class, sql -> {
            lockName(sql, email.value());
            if (accounts.findByEmail(email.value()).isPresent()) {
                throw new Refusal(Refusal.Kind.CONFLICT, "email already has an account. Sign in instead.");
            }
            return accounts.save(account).profile().id();
        });
    }

    /** The account behind the operator's tokens for a role and a name, made on first use. Nobody can sign in to it. */
    public Profile operator(Role role, String name) {
        UserId id = UserId.knownElsewhere("operator " + role.id(), name);
        return global.transact(sql -> {
            lockName(sql, id.value());
            Account account = accounts.findById(id.value())
                    .orElseGet(() -> accounts.save(new Account(id, null, null, name, clock.instant())));
            account.assign(Set.of(role));
            return account.profile();
        });
    }

    public Profile amend(UserId id, Amendment amendment, @Nullable RequestKey key) {
        return idempotency.onGlobal(key, Profile.class, sql -> {
            Account account = accounts.findLockedById(id.value()).orElseThrow(id::notFound);
            if (amendment.name() != null && account.rename(amendment.name())) {
                Outbox.add(sql, List.of(new AccountChanged(id, clock.instant())));
            }
            if (amendment.passwordHash() != null) {
                account.changePassword(amendment.passwordHash());
                sessions.deleteOthers(id.value(), String.valueOf(amendment.sessionToKeep()));
            }
            return account.profile();
        });
    }

    public Profile changeRoles(UserId id, UnaryOperator<Set<Role>> change, @Nullable RequestKey key) {
        return idempotency.onGlobal(key, Profile.class, sql -> {
            Account account = accounts.findLockedById(id.value()).orElseThrow(id::notFound);
            account.assign(change.apply(account.profile().roles()));
            return account.profile();
        });
    }

    /** There is no row to lock yet, so two who would create the same one queue here. */
    private static void lockName(JdbcClient sql, String name) {
        sql.sql("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param(name)
                .query(row -> {});
    }

    private static Credentials credentials(Account account) {
        return new Credentials(account.profile(), account.passwordHash());
    }
}
