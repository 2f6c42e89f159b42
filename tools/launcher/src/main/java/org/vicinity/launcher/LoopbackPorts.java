package org.vicinity.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Allocates free ports on the loopback address, and probes the servers that listen on them. */
final class LoopbackPorts {
    static final String HOST = "127.0.0.1";

    private static final int TIMEOUT_MILLIS = 2000;
    private static final int BODY_TIMEOUT_MILLIS = 10_000;
    /** Below the ephemeral range, where an outgoing connection could take a port before its server binds it. */
    private static final int FIRST_PORT = 20_000;

    private static final int LAST_PORT = 32_000;

    private final Set<Integer> allocated = new HashSet<>();

    LoopbackPorts(int reserved) {
        allocated.add(reserved);
    }

    void reserve(int port) {
        allocated.add(port);
    }

    int freePort() {
        for (int attempt = 0; attempt < 1000; attempt++) {
            int port = ThreadLocalRandom.current().nextInt(FIRST_PORT, LAST_PORT);
            if (allocated.add(port) && findBindError(port).isEmpty()) {
                return port;
            }
        }
        throw new LaunchException("No port between " + FIRST_PORT + " and " + LAST_PORT + " is free on " + HOST + ".");
    }

    static void requireFree(int port) {
        findBindError(port).ifPresent(error -> {
            String reason = error.contains("Permission denied") ? "is closed to this user" : "is already in use";
            throw new LaunchException("Port " + port + " " + reason + ": choose another with --port.");
        });
    }

    private static Optional<String> findBindError(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(address(port));
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(e.toString());
        }
    }

    private static InetSocketAddress address(int port) throws IOException {
        return new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
    }

    static String url(int port) {
        return "http://" + HOST + ":" + port;
    }

    /** Sends the request, and returns the first bytes of the response. */
    static byte[] exchange(int port, byte[] request, int responseBytes) throws IOException {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(address(port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(request);
            return socket.getInputStream().readNBytes(responseBytes);
        }
    }

    private static HttpURLConnection connect(int port, String path) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url(port) + path).toURL().openConnection(Proxy.NO_PROXY);
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        return connection;
    }

    /** Fails unless the response is a success. */
    static byte[] httpBody(int port, String path) throws IOException {
        HttpURLConnection connection = connect(port, path);
        connection.setReadTimeout(BODY_TIMEOUT_MILLIS);
        try (InputStream body = connection.getInputStream()) {
            return body.readAllBytes();
        }
    }

    static int httpStatus(int port, String path, Map<String, String> headers) throws IOException {
        HttpURLConnection connection = connect(port, path);
        headers.forEach(connection::setRequestProperty);
        int status = connection.getResponseCode();
        try (InputStream body = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            if (body != null) {
                body.readAllBytes();
            }
        }
        return status;
    }
}
