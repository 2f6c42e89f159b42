package org.vicinity.web.pages;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.request.VisitorRequest;
import org.vicinity.web.site.SiteContent;

@RestController
final class MarkdownPageController {
    private final SiteContent content;

    MarkdownPageController(SiteContent content) {
        this.content = content;
    }

    @GetMapping("/pages/{name:[^.]+}")
    ResponseEntity<String> page(VisitorRequest v, @PathVariable String name) {
        return v.render("pages/page", Map.of("page", v.findPage(name).orElseThrow(ProblemException::notFound)));
    }

    /** Images are served beside the pages, so a page names one by its file name. */
    @GetMapping("/pages/{name:.+\\..+}")
    ResponseEntity<byte[]> image(@PathVariable String name, HttpServletResponse response) {
        return content.pages()
                .findImage(name)
                .orElseThrow(ProblemException::notFound)
                .file()
                .respond("", response);
    }
}
