package org.vicinity.web.site;

/**
 * One of the operator's pages, in one language.
 *
 * @param language a language tag; empty if the file's name has none
 * @param html safe to put into a page as it is
 */
public record MarkdownPage(String name, String language, String title, String html) {
    public String href() {
        return "/pages/" + name;
    }
}
