package org.vicinity.web.request;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.vicinity.web.api.ProblemException;

/**
 * Responds to a form whose subject has changed since it was opened, showing the current state and everything that was
 * typed.
 */
public final class EditConflictPage {
    private EditConflictPage() {}

    /** @param selector the part of the open page that htmx replaces, which it does only for a 200 */
    public static ResponseEntity<String> show(
            VisitorRequest v, String message, String template, Map<String, ?> model, String selector) {
        ResponseEntity<String> page = v.renderError(new ProblemException(409, message), template, model);
        return !v.isHtmx()
                ? page
                : ResponseEntity.ok()
                        .headers(page.getHeaders())
                        .header("HX-Retarget", selector)
                        .header("HX-Reselect", selector)
                        .header("HX-Reswap", "outerHTML show:top ignoreTitle:true")
                        .body(page.getBody());
    }
}
