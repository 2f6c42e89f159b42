package org.vicinity.system.operations;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.SSLContext;

/** Speaks TLS in front of one of the fleet's servers, as a managed service's front does. */
final class TlsFront implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ServerSocket front;

    TlsFront(SSLContext tls, int serversPort) throws IOException {
        front = tls.getServerSocketFactory().createServerSocket(0, 50, InetAddress.getLoopbackAddress());
        threads.submit(() -> {
            while (true) {
                Socket client = front.accept();
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serversPort);
                threads.submit(() -> pass(client, server));
                threads.submit(() -> pass(server, client));
            }
        });
    }

    int port() {
        return front.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        front.close();
        threads.shutdownNow();
    }

    private static long pass(Socket from, Socket to) throws IOException {
        try (from;
                to) {
            return from.getInputStream().transferTo(to.getOutputStream());
        }
    }
}
