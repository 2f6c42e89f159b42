package org.vicinity.placefiles;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.locationtech.jts.geom.Coordinate;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;

/** Reads OpenStreetMap XML as the API, editors and Overpass write it. No DTD is read and no entity is fetched. */
final class OsmXml {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_TEXT_CHARS = 65_536;
    private static final int MAX_TAG_CHARS = 1_000_000;
    private static final List<String> TYPES = List.of(OsmElement.NODE, OsmElement.WAY, OsmElement.RELATION);

    private OsmXml() {}

    static void check(InputFile input) throws IOException {
        try (InputStream in = input.openStream(InputFile.NO_PROGRESS)) {
            XMLStreamReader xml = open(in);
            while (!xml.isStartElement()) {
                xml.next();
            }
            if (!xml.getLocalName().equals("osm")) {
                throw RefusedException.invalid("The file is XML, but not an OpenStreetMap extract: it starts with "
                        + TextValidator.quoted(xml.getLocalName()) + " in place of 'osm'");
            }
        } catch (XMLStreamException e) {
            throw new CorruptFileException("its start", e);
        }
    }

    static void read(InputStream in, Consumer<OsmElement> elements) throws CorruptFileException {
        int line = 1;
        try {
            XMLStreamReader xml = open(in);
            while (xml.hasNext()) {
                if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                    continue;
                }
                line = xml.getLocation().getLineNumber();
                if (TYPES.contains(xml.getLocalName())) {
                    boolean deleted = attribute(xml, "visible").equals("false")
                            || attribute(xml, "action").equals("delete");
                    OsmElement element = readElement(xml);
                    if (!deleted) {
                        elements.accept(element);
                    }
                } else if (xml.getLocalName().equals("remark")) {
                    // Overpass ends a truncated response with well-formed XML and this remark.
                    xml.next();
                    if (xml.isCharacters() && xml.getText().contains("runtime error")) {
                        throw new XMLStreamException("the server gave up with "
                                + TextValidator.quoted(xml.getText().strip()));
                    }
                }
            }
        } catch (XMLStreamException e) {
            throw new CorruptFileException(
                    "line " + (e.getLocation() == null ? line : e.getLocation().getLineNumber()), e);
        }
    }

    private static XMLStreamReader open(InputStream in) throws XMLStreamException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, MAX_TEXT_CHARS);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, MAX_TAG_CHARS);
        return factory.createXMLStreamReader(in);
    }

    private static OsmElement readElement(XMLStreamReader xml) throws XMLStreamException {
        OsmElement element = new OsmElement(
                xml.getLocalName(),
                id(xml, "id"),
                new HashMap<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        position(xml).ifPresent(element.positions()::add);
        long tagChars = 0;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                tagChars += attribute(xml, "k").length() + attribute(xml, "v").length();
                readChild(xml, element);
                int parts = Math.max(
                        element.positions().size(),
                        element.nodes().size()
                                + element.ways().size()
                                + element.innerWays().size());
                if (parts > OsmElement.MAX_PARTS || tagChars > MAX_TAG_CHARS) {
                    throw new XMLStreamException("an element has more than " + OsmElement.MAX_PARTS + " parts or "
                            + MAX_TAG_CHARS + " characters of tags");
                }
            }
        }
        return element;
    }

    private static void readChild(XMLStreamReader xml, OsmElement element) throws XMLStreamException {
        String name = xml.getLocalName();
        String memberType = name.equals("member") ? attribute(xml, "type") : "";
        if (name.equals("tag")) {
            element.tags().put(attribute(xml, "k"), attribute(xml, "v"));
        } else if ((name.equals("nd") && element.is(OsmElement.WAY)) || memberType.equals(OsmElement.NODE)) {
            if (!attribute(xml, "ref").isEmpty()) {
                element.nodes().add(id(xml, "ref"));
            }
        } else if (memberType.equals(OsmElement.WAY)) {
            (attribute(xml, "role").equals("inner") ? element.innerWays() : element.ways()).add(id(xml, "ref"));
        }
        position(xml).ifPresent(element.positions()::add);
    }

    private static Optional<Coordinate> position(XMLStreamReader xml) {
        if (attribute(xml, "lat").isEmpty()) {
            return Optional.empty();
        }
        try {
            Coordinate at = new Coordinate(
                    Double.parseDouble(attribute(xml, "lon")), Double.parseDouble(attribute(xml, "lat")));
            return at.isValid() ? Optional.of(at) : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static long id(XMLStreamReader xml, String name) throws XMLStreamException {
        try {
            return Long.parseLong(attribute(xml, name).strip());
        } catch (NumberFormatException e) {
            throw new XMLStreamException(
                    name + " must be a whole number, but is " + TextValidator.quoted(attribute(xml, name)), e);
        }
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
