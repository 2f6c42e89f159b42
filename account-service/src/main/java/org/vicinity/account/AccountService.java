package org.vicinity.account;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import org.vicinity.chassis.api.PublicApi;
import org.vicinity.store.account.AccountStore;
import org.vicinity.tokens.TokenIssuer;

@SpringBootApplication(proxyBeanMethods = false)
@Import({PublicApi.class, AccountStore.class, TokenIssuer.class})
public class AccountService {
    public static void main(String[] args) {
        SpringApplication.run(AccountService.class, args);
    }
}
