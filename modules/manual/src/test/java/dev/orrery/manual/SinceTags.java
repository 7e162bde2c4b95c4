package dev.orrery.manual;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.ToolProvider;

/** Finds API that is new since a release, and whose Javadoc does not say so. */
final class SinceTags {
  private final JavacTask released;
  private final JavacTask current;
  private final String tag;

  /** Takes the release's jars, and the sources of the new version with their class path. */
  SinceTags(List<Path> release, List<Path> sources, List<Path> classPath, String version) {
    released = compiler("-classpath", join(release));
    current =
        compiler("-classpath", join(classPath), "-sourcepath", join(sources), "-Xprefer:source");
    tag = "@since " + version;
  }

  /** Returns the type if it lacks its tag, or else those of its members that do. */
  List<String> missingIn(String typeName) {
    TypeElement type = current.getElements().getTypeElement(typeName);
    TypeElement old = released.getElements().getTypeElement(typeName);
    if (old == null || !isVisible(old)) {
      // The tag of a new type covers its members.
      return isTagged(type) ? List.of() : List.of(typeName);
    }
    List<String> oldMembers =
        released.getElements().getAllMembers(old).stream()
            .filter(SinceTags::isVisible)
            .map(member -> signature(member, released))
            .toList();
    List<String> missing = new ArrayList<>();
    for (Element member : type.getEnclosedElements()) {
      if (!isVisible(member) || member.getAnnotation(Override.class) != null) {
        continue;
      }
      String signature = signature(member, current);
      if (member instanceof TypeElement nested) {
        missing.addAll(missingIn(nested.getQualifiedName().toString()));
      } else if (!oldMembers.contains(signature) && !isTagged(member)) {
        missing.add(typeName + "." + signature);
      }
    }
    return missing;
  }

  private boolean isTagged(Element element) {
    String comment = current.getElements().getDocComment(element);
    return comment != null && comment.lines().anyMatch(line -> line.strip().endsWith(tag));
  }

  private static boolean isVisible(Element element) {
    return element.getKind() != ElementKind.RECORD_COMPONENT
        && (element.getModifiers().contains(Modifier.PUBLIC)
            || element.getModifiers().contains(Modifier.PROTECTED));
  }

  private static String signature(Element member, JavacTask compiler) {
    if (!(member instanceof ExecutableElement code)) {
      return member.getSimpleName().toString();
    }
    // JDKs differ in whether they read type annotations from class files, so those are left out.
    return code.getParameters().stream()
        .map(parameter -> compiler.getTypes().erasure(parameter.asType()).toString())
        .map(type -> type.replaceAll(" ?@[\\w.]+ ", "").replace("...", "[]"))
        .collect(Collectors.joining(", ", code.getSimpleName() + "(", ")"));
  }

  private static JavacTask compiler(String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    all.add("-proc:none");
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler().getTask(null, null, null, all, null, null);
  }

  private static String join(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
