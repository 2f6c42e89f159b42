package org.vicinity.account.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.mail.autoconfigure.MailSenderAutoConfiguration;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.vicinity.identity.UserId;

/** Runs against one SMTP server that offers no TLS and one with a self-signed certificate. */
class MailTransportTest {
    private static final String REMOTE = "--spring.mail.host=smtp.example.org";

    private final GreenMail server = new GreenMail(new ServerSetup[] {
        new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP).dynamicPort(),
        new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTPS).dynamicPort()
    });

    @BeforeEach
    void start() {
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void nothingGoesToAServerThatOffersNoTlsAndTheRefusalSaysWhy() {
        assertThatThrownBy(() -> send(server.getSmtp().getPort(), REMOTE)).hasMessageContaining("STARTTLS");

        assertThat(server.getReceivedMessages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "127.0.0.1", "::1"})
    void aRelayOnThisMachineNeedsNoTls(String host) {
        send(server.getSmtp().getPort(), "--spring.mail.host=" + host);

        assertThat(server.getReceivedMessages()).hasSize(1);
    }

    @Test
    void anOperatorCanOverrideTheTlsRequirement() {
        send(server.getSmtp().getPort(), REMOTE, "--vicinity.mail.require-tls=false");
        assertThatThrownBy(() -> send(
                        server.getSmtp().getPort(), "--spring.mail.host=127.0.0.1", "--vicinity.mail.require-tls=true"))
                .hasMessageContaining("STARTTLS");

        assertThat(server.getReceivedMessages()).hasSize(1);
    }

    @Test
    void port465IsTlsFromTheStartWithTheCertificateAndItsNameChecked() {
        int port = server.getSmtps().getPort();
        String secure = "--spring.mail.port=465";
        String trusted = "--spring.mail.properties.mail.smtp.ssl.trust=*";

        assertThatThrownBy(() -> send(port, REMOTE, secure)).hasMessageContaining("certification path");
        assertThatThrownBy(() -> send(port, REMOTE, secure, trusted)).hasMessageMatching("(?is).*(name|identity).*");
        assertThat(server.getReceivedMessages()).isEmpty();

        send(port, REMOTE, secure, trusted, "--spring.mail.properties.mail.smtp.ssl.checkserveridentity=false");
        assertThat(server.getReceivedMessages()).hasSize(1);
    }

    @Test
    void theSenderHasTheSitesNameUnlessItHasOneOfItsOwn() throws MessagingException {
        int port = server.getSmtp().getPort();
        String host = "--spring.mail.host=127.0.0.1";
        String name = "Tafel \"München\", <x@example.org>";

        send(port, host);
        send(port, host, "--vicinity.site.name=" + name);
        send(port, host, "--vicinity.site.name=" + name, "--vicinity.mail.from=Büro <post@example.org>");

        List<String> senders = new ArrayList<>();
        for (MimeMessage message : server.getReceivedMessages()) {
            assertThat(message.getFrom()).hasSize(1);
            InternetAddress sender = (InternetAddress) message.getFrom()[0];
            senders.add(sender.getPersonal() + " at " + sender.getAddress());
        }
        assertThat(senders)
                .containsExactly(
                        "Vicinity at vicinity@localhost", name + " at vicinity@localhost", "Büro at post@example.org");
    }

    /** The configured host and port select the TLS rules; the mail is then sent to the test's server. */
    private static void send(int port, String... settings) {
        try (var service = new SpringApplicationBuilder(MailSenderAutoConfiguration.class, MailTransport.class)
                .web(WebApplicationType.NONE)
                .initializers((GenericApplicationContext beans) -> beans.registerBean(Clock.class, Clock::systemUTC))
                .run(settings)) {
            JavaMailSenderImpl smtp = service.getBean(JavaMailSenderImpl.class);
            smtp.setHost("127.0.0.1");
            smtp.setPort(port);
            service.getBean(MailTransport.class).send(UserId.random(), "ana@example.org", "Reset", "A secret link");
        }
    }
}
