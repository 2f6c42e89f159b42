package org.vicinity.web.site;

import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.ProblemException;

/** Serves the branding's files. A name is looked up in memory, so no other file of the folder can be reached. */
@RestController
final class BrandingController {
    private final SiteContent content;

    BrandingController(SiteContent content) {
        this.content = content;
    }

    @GetMapping("/site/{name}")
    ResponseEntity<byte[]> file(
            @PathVariable String name,
            @RequestParam(name = "v", defaultValue = "") String version,
            HttpServletResponse response) {
        return content.branding()
                .find(name)
                .orElseThrow(ProblemException::notFound)
                .respond(version, response);
    }
}
