package dev.orrery.manual;

import dev.orrery.manual.Sample.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;

/** Collects a page's code blocks and applies the {@code sample:} comments to them. */
final class SampleReader {
  private static final Pattern DIRECTIVE =
      Pattern.compile("<!--\\s*sample:\\s*([\\w-]+)\\s*(.*?)\\s*-->", Pattern.DOTALL);
  private static final String HOLE = "...";

  private final Page page;
  private final List<String> problems;
  private final List<List<Sample>> sections = new ArrayList<>();

  // What the comments so far say of the next block.
  private Kind kind = Kind.SHOWN;
  private String argument = "";
  private String template = HOLE;
  private int directiveLine;

  private SampleReader(Page page, List<String> problems) {
    this.page = page;
    this.problems = problems;
    sections.add(new ArrayList<>());
  }

  /** Returns the samples of each stretch between two resets. */
  static List<List<Sample>> sections(Page page, List<String> problems) {
    SampleReader reader = new SampleReader(page, problems);
    for (Node node : page.nodes()) {
      if (node instanceof HtmlBlock html) {
        reader.comments(html);
      } else if (node instanceof FencedCodeBlock block) {
        reader.block(block);
      }
    }
    if (reader.directiveLine != 0) {
      problems.add(page.problem(reader.directiveLine, "No code block follows this comment."));
    }
    return reader.sections.stream().filter(section -> !section.isEmpty()).toList();
  }

  private void comments(HtmlBlock html) {
    Matcher directive = DIRECTIVE.matcher(html.getLiteral());
    while (directive.find()) {
      String before = html.getLiteral().substring(0, directive.start(2));
      int line = Page.lineOf(html) + (int) before.chars().filter(c -> c == '\n').count();
      directive(directive.group(1), directive.group(2), line);
    }
  }

  private void directive(String name, String text, int line) {
    switch (name) {
      case "given" -> add(new Sample(Kind.GIVEN, line, text, ""));
      case "reset" -> sections.add(new ArrayList<>());
      case "compile-only" -> expect(Kind.COMPILE_ONLY, text, line);
      case "throws" -> expect(Kind.THROWS, text, line);
      case "prints" -> expect(Kind.PRINTS, text, line);
      case "file" -> expect(Kind.FILE, text, line);
      case "inside" -> inside(text, line);
      default ->
          problems.add(
              page.problem(
                  line,
                  "Unknown sample comment \""
                      + name
                      + "\". Use given, reset, inside, compile-only, throws, prints or file."));
    }
  }

  private void expect(Kind next, String text, int line) {
    kind = next;
    argument = text;
    directiveLine = line;
  }

  private void inside(String text, int line) {
    if (text.contains(HOLE)) {
      // On one line, so that the block keeps its line numbers.
      template = text.replace('\n', ' ');
      directiveLine = line;
    } else {
      problems.add(page.problem(line, "Write ... where the block belongs."));
    }
  }

  private void block(FencedCodeBlock block) {
    int line = Page.lineOf(block) + 1;
    if (!kind.isJava() || block.getInfo().matches("java(\\s.*)?")) {
      int hole = template.lastIndexOf(HOLE);
      String text =
          template.substring(0, hole)
              + block.getLiteral()
              + template.substring(hole + HOLE.length());
      add(new Sample(kind, line, text, argument));
    } else if (directiveLine != 0) {
      problems.add(page.problem(directiveLine, "This comment needs a java block after it."));
    }
    expect(Kind.SHOWN, "", 0);
    template = HOLE;
  }

  private void add(Sample sample) {
    sections.get(sections.size() - 1).add(sample);
  }
}
