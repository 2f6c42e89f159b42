package org.vicinity.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Configures and starts Caddy, which serves the site over HTTPS in front of the gateway. */
record CaddyProgram(HttpsSettings https, int gatewayPort, DataDirectory data, SystemPrograms system)
        implements SupervisedProgram {
    static final String NAME = "caddy";

    private static final int TIMEOUT_MILLIS = 2000;
    private static final Duration CERTIFICATE_WAIT = Duration.ofSeconds(10);

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public CommandInvocation prepare(StepRunner steps) throws IOException {
        return command("run");
    }

    /** A subcommand of Caddy's, on the site's configuration. Under Compose, deploy/caddy/start sets these variables. */
    CommandInvocation command(String subcommand) throws IOException {
        Path caddyfile = data.run().resolve("Caddyfile");
        try (InputStream in = Objects.requireNonNull(CaddyProgram.class.getResourceAsStream("Caddyfile"))) {
            PrivateFiles.write(caddyfile, new String(in.readAllBytes(), UTF_8));
        }
        return CommandInvocation.of(system.getCaddy(), subcommand, "--adapter", "caddyfile", "--config", "Caddyfile")
                .inDirectory(data.run())
                .withVariable("XDG_DATA_HOME", PrivateFiles.createFolder(data.https()))
                .withVariable("XDG_CONFIG_HOME", data.run())
                .withVariable("DOMAIN", https.domain().text())
                .withVariable("PUBLIC_URL", https.url())
                .withVariable("BIND_ADDRESS", https.address().getHostAddress())
                .withVariable("HTTPS_PORT", https.httpsPort())
                .withVariable("HTTP_PORT", https.httpPort())
                .withVariable("ISSUER", https.usesOwnAuthority() ? "internal" : "acme")
                .withVariable("ACME_DIRECTORY", https.usesOwnAuthority() ? "" : https.issuer())
                .withVariable("ACME_EMAIL", https.email())
                .withVariable("HSTS_SECONDS", https.hstsSeconds())
                .withVariable("GATEWAY", LoopbackPorts.HOST + ":" + gatewayPort);
    }

    /** It needs no certificate for this. Caddy keeps asking for one, and an authority's outage must not stop a fleet. */
    @Override
    public boolean isReady(ProcessIdentity identity) throws IOException {
        String expected = "HTTP/1.0 308";
        try (Socket socket = connect(https.httpPort())) {
            socket.getOutputStream().write("GET / HTTP/1.0\r\n\r\n".getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(expected.length()), UTF_8).equals(expected);
        }
    }

    /** What the operator has to know if browsers will not accept the site as it is. Waits a little for a certificate. */
    Optional<String> findCertificateNotice() throws InterruptedException {
        Instant deadline = Instant.now().plus(CERTIFICATE_WAIT);
        while (true) {
            try {
                shakeHands();
                return Optional.empty();
            } catch (IOException e) {
                if (e.getCause() instanceof CertificateException) {
                    return Optional.of(
                            https.usesOwnAuthority()
                                    ? "The certificate is from Caddy's own authority, so browsers warn until they trust "
                                            + rootCertificate()
                                    : "The certificate has expired, or this machine does not trust its issuer:"
                                            + " see `./vicinity logs caddy`.");
                }
                if (Instant.now().isAfter(deadline)) {
                    return Optional.of(
                            "There is no certificate for " + https.domain().text()
                                    + " yet, so the site cannot be opened. Caddy keeps trying: see that the name leads to this"
                                    + " machine and that ports 80 and 443 are open to it, and read `./vicinity logs caddy`.");
                }
            }
            Thread.sleep(200);
        }
    }

    Path rootCertificate() {
        return data.https().resolve("caddy/pki/authorities/local/root.crt");
    }

    /** Caddy cannot be left to find out, since it would silently share a port with another Caddy of the same user. */
    void requirePorts() throws IOException, InterruptedException {
        for (Map.Entry<String, Integer> port : List.of(
                Map.entry(HttpsSettings.HTTPS_PORT, https.httpsPort()),
                Map.entry(HttpsSettings.HTTP_PORT, https.httpPort()))) {
            try (ServerSocket socket = new ServerSocket()) {
                socket.bind(new InetSocketAddress(https.address(), port.getValue()));
            } catch (IOException e) {
                refusePort(port.getKey(), port.getValue(), String.valueOf(e.getMessage()));
            }
        }
    }

    /** Returns only if the port is closed to this program but open to Caddy. */
    void refusePort(String setting, int port, String bindError) throws IOException, InterruptedException {
        String another = "choose another with --set " + setting + "=PORT.";
        if (bindError.contains("Permission denied")) {
            Path caddy = system.getCaddy().toRealPath();
            if (!mayBindLowPorts(caddy)) {
                throw new LaunchException("Port " + port + " is closed to this user: allow it with `sudo setcap"
                        + " cap_net_bind_service=+ep " + ShellWords.join(List.of(caddy.toString()))
                        + "`, or add --save-only and use `install-service`, or " + another);
            }
        } else if (bindError.contains("in use")) {
            throw new LaunchException(
                    "Port " + port + " is already in use: stop the server that has it (for the system's"
                            + " own Caddy, `sudo systemctl disable --now caddy`), or " + another);
        } else {
            throw new LaunchException(
                    "Caddy cannot listen on " + https.address().getHostAddress() + " (" + bindError + "): set "
                            + HttpsSettings.ADDRESS + " to an address of this machine.");
        }
    }

    private boolean mayBindLowPorts(Path caddy) throws IOException, InterruptedException {
        Optional<Path> getcap = CommandInvocation.find("getcap", system.folders());
        return getcap.isPresent()
                && CommandInvocation.of(getcap.get(), caddy).output().orElse("").contains("cap_net_bind_service");
    }

    private void shakeHands() throws IOException {
        String name = https.domain().text();
        SSLSocketFactory tls = (SSLSocketFactory) SSLSocketFactory.getDefault();
        try (Socket plain = connect(https.httpsPort());
                SSLSocket socket = (SSLSocket) tls.createSocket(plain, name, https.httpsPort(), true)) {
            // The JDK would leave out a name without a dot.
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setServerNames(List.of(new SNIHostName(name)));
            socket.setSSLParameters(parameters);
            socket.startHandshake();
        }
    }

    private Socket connect(int port) throws IOException {
        InetAddress host = https.address().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : https.address();
        Socket socket = new Socket(Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(host, port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            return socket;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    @Override
    public String toString() {
        return NAME;
    }
}
