package dev.orrery.manual;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Finds relative links and images that lead nowhere. */
final class LinkChecker {
  private LinkChecker() {}

  static List<String> check(Page page) throws IOException {
    List<String> problems = new ArrayList<>();
    for (Node node : page.nodes()) {
      Optional<String> fault = Optional.empty();
      if (node instanceof Link link) {
        fault = fault(page, link.getDestination());
      } else if (node instanceof Image image) {
        fault = fault(page, image.getDestination());
      }
      fault.ifPresent(message -> problems.add(page.problem(Page.lineOf(node), message)));
    }
    return problems;
  }

  private static Optional<String> fault(Page page, String destination) throws IOException {
    URI uri;
    try {
      uri = new URI(destination);
    } catch (URISyntaxException e) {
      return Optional.of(e.getMessage());
    }
    if (uri.isAbsolute()) {
      return Optional.empty();
    }
    Path target = uri.getPath().isEmpty() ? page.file() : page.file().resolveSibling(uri.getPath());
    if (!Files.exists(target)) {
      return Optional.of("There is no file " + uri.getPath());
    }
    if (uri.getFragment() != null
        && target.toString().endsWith(".md")
        && !anchors(Page.read(target)).contains(uri.getFragment())) {
      return Optional.of("There is no heading for " + destination);
    }
    return Optional.empty();
  }

  /** Returns the anchors that GitHub gives the page's headings. */
  private static Set<String> anchors(Page page) {
    Set<String> anchors = new HashSet<>();
    for (Node node : page.nodes()) {
      if (node instanceof Heading) {
        String anchor =
            textOf(node).toLowerCase(Locale.ROOT).replaceAll("(?U)[^\\w -]", "").replace(' ', '-');
        String unique = anchor;
        for (int repeat = 1; !anchors.add(unique); repeat++) {
          unique = anchor + "-" + repeat;
        }
      }
    }
    return anchors;
  }

  private static String textOf(Node heading) {
    StringBuilder words = new StringBuilder();
    for (Node node : Page.descendants(heading)) {
      if (node instanceof Text text) {
        words.append(text.getLiteral());
      } else if (node instanceof Code code) {
        words.append(code.getLiteral());
      }
    }
    return words.toString();
  }
}
