package org.vicinity.account.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.mail.MailException;
import org.springframework.mail.javamail.JavaMailSender;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;
import org.vicinity.identity.UserId;
import org.vicinity.site.SiteSettings;

/** Sends mail through the SMTP server or, if none is configured, writes it to a folder for the operator. */
@Component
@EnableConfigurationProperties(SiteSettings.class)
public final class MailTransport {
    private final @Nullable JavaMailSender smtp;
    private final Path folder;
    private final String from;
    private final String siteName;
    private final Clock clock;

    MailTransport(
            ObjectProvider<JavaMailSenderImpl> smtp,
            Clock clock,
            SiteSettings site,
            @Value("${vicinity.mail.folder:mail}") String folder,
            @Value("${vicinity.mail.from}") String from,
            @Value("${vicinity.mail.require-tls:#{null}}") @Nullable Boolean requireTls) {
        smtp.ifAvailable(sender -> SmtpSecurity.apply(sender, requireTls));
        this.smtp = smtp.getIfAvailable();
        this.clock = clock;
        this.folder = Path.of(folder);
        this.from = from;
        this.siteName = site.name();
    }

    void send(UserId account, String to, String subject, String text) {
        try {
            MimeMessage message = (smtp == null ? new JavaMailSenderImpl() : smtp).createMimeMessage();
            MimeMessageHelper helper = new MimeMessageHelper(message, UTF_8.name());
            InternetAddress sender = new InternetAddress(from);
            helper.setFrom(sender.getAddress(), Objects.requireNonNullElse(sender.getPersonal(), siteName));
            helper.setTo(to);
            helper.setSubject(subject);
            helper.setText(text);
            if (smtp == null) {
                saveToFolder(account, message);
            } else {
                smtp.send(message);
            }
        } catch (MailException | MessagingException | IOException e) {
            throw MailNotSentException.of(e, to);
        }
    }

    /** Deletes an account's mail files from the folder, as part of erasing the account. */
    public void deleteSavedMail(UserId account) {
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*-" + account + ".eml")) {
                for (Path mail : files) {
                    Files.deleteIfExists(mail);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void saveToFolder(UserId account, MimeMessage message) throws IOException, MessagingException {
        ByteArrayOutputStream mail = new ByteArrayOutputStream();
        message.writeTo(mail);
        Files.write(
                Files.createDirectories(folder)
                        .resolve(clock.instant().toString().replace(":", "") + "-" + account + ".eml"),
                mail.toByteArray());
    }
}
