package dev.orrery.tiled.internal.syntax;

import dev.orrery.tiled.internal.model.Position;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayInputStream;
import java.util.MissingResourceException;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Parses XML. It opens no other file, and expands no entity that a file declares. */
final class XmlSyntax {
  private final String file;
  private final XMLStreamReader xml;
  private final MapLimits limits;

  private XmlSyntax(String file, XMLStreamReader xml, MapLimits limits) {
    this.file = file;
    this.xml = xml;
    this.limits = limits;
  }

  static Element parse(String file, byte[] bytes, MapLimits limits) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(bytes));
      return new XmlSyntax(file, xml, limits).document();
    } catch (XMLStreamException e) {
      // The JDK puts the position in front of its message.
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
      throw position(file, e.getLocation()).error("This is not valid XML. " + cause, e);
    }
  }

  private Element document() throws XMLStreamException {
    // Old versions of Tiled wrote a DOCTYPE, which is skipped here.
    while (!xml.isStartElement()) {
      next();
    }
    Element top = element(1);
    while (xml.hasNext()) {
      next();
    }
    return top;
  }

  private int next() throws XMLStreamException {
    try {
      return xml.next();
    } catch (MissingResourceException e) {
      // The JDK lacks the text of one of its own errors.
      throw here().error("This is not valid XML. The DOCTYPE has a character that XML forbids.", e);
    }
  }

  private Element element(int depth) throws XMLStreamException {
    Element element = start();
    limits.addElement(depth, element.position);
    boolean holdsCells = element.name.equals("data") || element.name.equals("chunk");
    StringBuilder text = new StringBuilder();
    for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
      if (event == XMLStreamConstants.ENTITY_REFERENCE) {
        throw here().error("XML entities are not read. Write &" + xml.getLocalName() + "; out.");
      } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        if (holdsCells && xml.getLocalName().equals("tile")) {
          addCell(element);
        } else {
          element.children.add(element(depth + 1));
        }
      }
    }
    element.text = text.toString();
    return element;
  }

  /** The oldest layer format has an element for each cell. Only its number is kept. */
  private void addCell(Element data) throws XMLStreamException {
    Element cell = start();
    if (data.ids == null) {
      data.ids = new IntArrayList();
    }
    data.ids.add(cell.has("gid") ? (int) cell.whole("gid", 0, 0xffffffffL) : 0);
    xml.getElementText();
  }

  private Element start() {
    Element element = new Element(xml.getLocalName(), here());
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      element.attributes.put(
          xml.getAttributeLocalName(i),
          new Element.Attribute(xml.getAttributeValue(i), element.position));
    }
    return element;
  }

  private Position here() {
    return position(file, xml.getLocation());
  }

  private static Position position(String file, @Nullable Location at) {
    return at == null
        ? new Position(file, 1, 1)
        : new Position(file, Math.max(1, at.getLineNumber()), Math.max(1, at.getColumnNumber()));
  }
}
