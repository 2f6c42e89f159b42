package org.vicinity.web.site;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.vicinity.errors.TextValidator;
import org.vicinity.site.InvalidFileException;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Accepts an SVG only if it is a still picture that is complete in itself. It refuses and never repairs, so that the
 * operator learns which line to change.
 */
final class SvgParser extends DefaultHandler2 {
    static final MediaType SVG = new MediaType("image", "svg+xml");

    private static final String NAMESPACE = "http://www.w3.org/2000/svg";
    private static final Pattern DRAWING_ELEMENT = Pattern.compile(
            "svg|g|defs|symbol|use|switch|view|title|desc|metadata|style|path|rect|circle|ellipse|line|polyline|polygon"
                    + "|text|tspan|textPath|image|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter"
                    + "|fe[A-Z][A-Za-z]+");

    /** Browsers act on the elements of these. Those of any other, such as an editor's notes, are only data. */
    private static final Set<String> ACTIVE_NAMESPACES = Set.of(
            "http://www.w3.org/1999/xhtml",
            "http://www.w3.org/1998/Math/MathML",
            "http://www.w3.org/1999/XSL/Transform");

    private static final String WITHIN_FILE = "#|data:(image/(png|jpeg|gif|webp)|font/|application/(x-)?font)";
    private static final Pattern INNER_ADDRESS = Pattern.compile("(?i)\\s*(" + WITHIN_FILE + ")");

    /** A backslash could spell any of the others as an escape. */
    private static final Pattern CSS_THAT_LOADS =
            Pattern.compile("(?i)\\\\|@import|image-set\\(|src\\(|url\\((?!\\s*[\"']?(" + WITHIN_FILE + "))");

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private Locator position = new LocatorImpl();
    private List<Double> size = List.of();
    private @Nullable StringBuilder style;
    private int styleLine;

    private SvgParser() {}

    static SiteImage parse(String name, byte[] content) {
        SvgParser handler = new SvgParser();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            // Editors write a DOCTYPE. It is allowed, but neither fetched nor allowed to declare anything.
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            parser.parse(new ByteArrayInputStream(content), handler);
        } catch (SAXParseException e) {
            throw new InvalidFileException(
                    e.getLineNumber(),
                    "it is not valid XML (" + Objects.toString(e.getMessage()).replaceFirst("\\.$", "") + ")");
        } catch (IOException e) {
            throw new InvalidFileException("its text is not in the encoding that it names");
        } catch (SAXException | ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return new SiteImage(new SiteFile(name, SVG, content), handler.size.get(0), handler.size.get(1));
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        position = locator;
    }

    @Override
    public void startElement(String namespace, String localName, String name, Attributes attributes) {
        boolean isSvg = namespace.equals(NAMESPACE);
        if (size.isEmpty()) {
            if (!isSvg || !localName.equals("svg")) {
                throw refusal("the first element must be <svg xmlns=\"" + NAMESPACE + "\">");
            }
            size = sizeOf(attributes);
        }
        if (style != null
                || ACTIVE_NAMESPACES.contains(namespace)
                || (isSvg && !DRAWING_ELEMENT.matcher(localName).matches())) {
            throw refusal("<" + name + "> is not allowed, since an image may only draw");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            checkAttribute(attributes, i, isSvg);
        }
        if (isSvg && localName.equals("style")) {
            style = new StringBuilder();
            styleLine = position.getLineNumber();
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (style != null) {
            style.append(text, start, length);
        }
    }

    @Override
    public void endElement(String namespace, String localName, String name) {
        if (style != null) {
            checkCss(style.toString(), styleLine);
            style = null;
        }
    }

    /** Adobe's programs wrap their metadata in {@code xpacket}. */
    @Override
    public void processingInstruction(String target, String data) {
        if (!target.equals("xpacket")) {
            throw refusal("<?" + target + "?> is not allowed");
        }
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw declaration();
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        throw declaration();
    }

    @Override
    public void attributeDecl(String element, String name, String type, String mode, String value) {
        throw declaration();
    }

    private void checkAttribute(Attributes attributes, int index, boolean ofSvgElement) {
        String name = attributes.getQName(index);
        String value = attributes.getValue(index);
        boolean isSvgAttribute = ofSvgElement && attributes.getURI(index).isEmpty();
        if (name.equals("xml:base")
                || (isSvgAttribute && name.toLowerCase(Locale.ROOT).startsWith("on"))) {
            throw refusal("the attribute " + name + " is not allowed, since an image may only draw");
        }
        if (attributes.getLocalName(index).equals("href")) {
            if (!INNER_ADDRESS.matcher(value).lookingAt()) {
                throw refusal("it refers to " + TextValidator.quoted(value) + ", which is outside the file");
            }
        } else if (isSvgAttribute) {
            checkCss(value, position.getLineNumber());
        }
    }

    private static void checkCss(String css, int firstLine) {
        Matcher found = CSS_THAT_LOADS.matcher(css);
        if (found.find()) {
            long linesBefore =
                    css.chars().limit(found.start()).filter(c -> c == '\n').count();
            throw new InvalidFileException(
                    firstLine + (int) linesBefore,
                    "a style with " + TextValidator.quoted(found.group()) + " could load something outside the file");
        }
    }

    /** The width and height, of which only the ratio matters. */
    private List<Double> sizeOf(Attributes root) {
        List<Double> box = numbersIn(Objects.toString(root.getValue("viewBox"), ""));
        String stated = root.getValue("width") + " " + root.getValue("height");
        List<Double> found = box.size() == 4 ? box.subList(2, 4) : numbersIn(stated.contains("%") ? "" : stated);
        if (found.size() != 2 || !found.stream().allMatch(side -> side > 0 && Double.isFinite(side))) {
            throw refusal("<svg> needs a viewBox, or a width and a height");
        }
        return found;
    }

    private static List<Double> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(number -> Double.valueOf(number.group()))
                .toList();
    }

    private InvalidFileException declaration() {
        return refusal("a DOCTYPE may not declare entities or attributes");
    }

    private InvalidFileException refusal(String reason) {
        return new InvalidFileException(position.getLineNumber(), reason);
    }
}
