package dev.orrery.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A block of Java taken apart, because no single place in a source file accepts all of it. {@code
 * types} and {@code statements} each keep the block's lines, with the other parts blanked.
 */
record Snippet(List<String> imports, String types, String statements) {
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//[^\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'",
          Pattern.DOTALL);
  private static final Pattern HEADER = Pattern.compile("\\s*(import|package)\\s[^;]*;");
  private static final Pattern TYPE =
      Pattern.compile(
          "(?:\\s|@(?!interface)[\\w.]+|public|final|abstract|static|sealed|non-sealed)*+"
              + "(?:class|@?interface|enum|record)\\s+\\w[^;]*?\\{\\s*}");

  static Snippet of(String code) {
    String outline = outline(withoutCommentsAndLiterals(code));
    List<String> imports = new ArrayList<>();
    StringBuilder types = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    int start = 0;
    while (start < code.length()) {
      Matcher header = HEADER.matcher(outline).region(start, code.length());
      Matcher type = TYPE.matcher(outline).region(start, code.length());
      boolean isHeader = header.lookingAt();
      boolean isType = !isHeader && type.lookingAt();
      int end = isHeader ? header.end() : isType ? type.end() : endOfStatement(outline, start);
      String part = code.substring(start, end);
      if (isHeader && header.group(1).equals("import")) {
        imports.add(header.group().strip());
      }
      types.append(isType ? part : blank(part));
      statements.append(isHeader || isType ? blank(part) : part);
      start = end;
    }
    return new Snippet(imports, types.toString(), statements.toString());
  }

  static String withoutCommentsAndLiterals(String code) {
    return COMMENT_OR_LITERAL.matcher(code).replaceAll(match -> blank(match.group()));
  }

  /** Blanks all parentheses and whatever is nested in them or in braces. */
  private static String outline(String code) {
    char[] outline = code.toCharArray();
    int depth = 0;
    for (int i = 0; i < outline.length; i++) {
      char c = outline[i];
      depth -= c == '}' || c == ')' ? 1 : 0;
      if (depth > 0 || c == '(' || c == ')') {
        outline[i] = ' ';
      }
      depth += c == '{' || c == '(' ? 1 : 0;
    }
    return new String(outline);
  }

  private static int endOfStatement(String outline, int start) {
    for (int i = start; i < outline.length(); i++) {
      if (outline.charAt(i) == ';' || outline.charAt(i) == '}') {
        return i + 1;
      }
    }
    return outline.length();
  }

  private static String blank(String text) {
    StringBuilder blank = new StringBuilder();
    text.chars().forEach(c -> blank.append(c == '\n' ? '\n' : ' '));
    return blank.toString();
  }
}
