package org.vicinity.web.site;

import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.HexFormat;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.vicinity.identity.Digests;

/** An image, style sheet or manifest that is served from memory. */
public final class SiteFile {
    /** An SVG that is opened by itself is a document. This holds even if its check has missed something. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

    private static final int VERSION_BYTES = 8;

    private final String name;
    private final MediaType type;
    private final byte[] content;
    private final String version;

    SiteFile(String name, MediaType type, byte[] content) {
        this.name = name;
        this.type = type;
        this.content = content;
        this.version = HexFormat.of().formatHex(Digests.newSha256().digest(content), 0, VERSION_BYTES);
    }

    /** Changes with the contents. */
    public String href() {
        return "/site/" + name + "?v=" + version;
    }

    /**
     * Cached for good only under its own version, since another instance of the web app may have seen a change first.
     */
    public ResponseEntity<byte[]> respond(String askedVersion, HttpServletResponse response) {
        if (type.equals(SvgParser.SVG)) {
            response.setHeader("Content-Security-Policy", POLICY);
        }
        return ResponseEntity.ok()
                .contentType(type)
                .eTag(version)
                .cacheControl(
                        askedVersion.equals(version)
                                ? CacheControl.maxAge(Duration.ofDays(365))
                                        .cachePublic()
                                        .immutable()
                                : CacheControl.noCache())
                .body(content);
    }

    String name() {
        return name;
    }

    MediaType type() {
        return type;
    }

    byte[] content() {
        return content;
    }
}
