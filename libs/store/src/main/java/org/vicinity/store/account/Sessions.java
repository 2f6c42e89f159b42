package org.vicinity.store.account;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface Sessions extends Repository<Session, String> {

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Session> findLockedById(String id);

    Session save(Session session);

    void delete(Session session);

    @Modifying
    @Query("DELETE FROM Session WHERE accountId = :accountId AND id <> :kept")
    void deleteOthers(String accountId, String kept);

    @Modifying
    @Query("DELETE FROM Session WHERE accountId = :accountId AND renewedAt < :before")
    void deleteIdle(String accountId, Instant before);
}
