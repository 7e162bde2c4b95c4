package dev.orrery.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file, parsed. */
record Page(Path file, Node document) {
  static Page read(Path file) throws IOException {
    Parser parser =
        Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
    return new Page(file, parser.parse(Files.readString(file)));
  }

  /** Returns every node in reading order. */
  List<Node> nodes() {
    return descendants(document);
  }

  static List<Node> descendants(Node parent) {
    List<Node> nodes = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      nodes.add(child);
      nodes.addAll(descendants(child));
    }
    return nodes;
  }

  static int lineOf(Node node) {
    return node.getSourceSpans().get(0).getLineIndex() + 1;
  }

  String problem(long line, String message) {
    return file + ":" + line + ": " + message;
  }
}
