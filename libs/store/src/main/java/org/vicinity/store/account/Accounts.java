package org.vicinity.store.account;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface Accounts extends Repository<Account, String> {

    Optional<Account> findById(String id);

    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Account> findLockedById(String id);

    Optional<Account> findByEmail(String email);

    Account save(Account account);
}
