package dev.orrery.manual;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javassist.CtMethod;
import javassist.bytecode.AnnotationDefaultAttribute;

/** Finds, with japicmp, what would break a game's source or its compiled classes. */
final class BreakingChanges {
  /** Generated code calls this, so it must stay although it is in a package named spi. */
  private static final String DATA_ACCESS = "dev.orrery.managers.spi.DataAccess";

  private final List<String> found = new ArrayList<>();

  private BreakingChanges() {}

  /**
   * Compares a jar with those that have its classes now. Each class path has what that version's
   * classes extend.
   */
  static List<String> between(
      Path oldJar, List<Path> oldClassPath, List<Path> newJars, List<Path> newClassPath) {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(oldClassPath.stream().map(Path::toString).toList());
    options.setNewClassPath(newClassPath.stream().map(Path::toString).toList());
    List<JApiClass> types =
        new JarArchiveComparator(options)
            .compare(
                List.of(new JApiCmpArchive(oldJar.toFile(), "old")),
                newJars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "new")).toList());
    ReachableTypes reachable =
        new ReachableTypes(
            types.stream()
                .filter(BreakingChanges::mustStay)
                .flatMap(type -> type.getOldClass().stream())
                .toList());
    BreakingChanges changes = new BreakingChanges();
    types.stream()
        .filter(type -> reachable.contains(type.getFullyQualifiedName()))
        .forEach(changes::check);
    return changes.found;
  }

  private static boolean mustStay(JApiClass type) {
    String name = type.getFullyQualifiedName();
    return type.getOldClass().isPresent()
        && (name.startsWith(DATA_ACCESS) || !name.matches(".*\\.(internal|spi)\\..*"));
  }

  private void check(JApiClass type) {
    String name = type.getFullyQualifiedName();
    add(name, type);
    add(name, type.getSuperclass());
    type.getInterfaces().forEach(each -> add(name + " as " + each.getFullyQualifiedName(), each));
    type.getFields().forEach(field -> add(name + "." + field.getName(), field));
    // japicmp leaves out package-private methods and fields, but not constructors.
    type.getConstructors().stream()
        .filter(each -> each.getOldConstructor().map(ReachableTypes::isVisible).orElse(true))
        .forEach(constructor -> addWithParameters(name, constructor));
    type.getMethods().forEach(method -> check(name, method));
  }

  private void check(String type, JApiMethod method) {
    // japicmp takes an annotation's element for an abstract method, with a default or without.
    boolean hasDefault = method.getNewMethod().filter(BreakingChanges::hasDefault).isPresent();
    if (hasDefault && method.getOldMethod().isEmpty()) {
      return;
    }
    if (!hasDefault && method.getOldMethod().filter(BreakingChanges::hasDefault).isPresent()) {
      found.add(nameOf(type, method) + ": DEFAULT_VALUE_REMOVED");
    }
    addWithParameters(type, method);
    add(nameOf(type, method), method.getReturnType());
  }

  private static boolean hasDefault(CtMethod element) {
    return element.getAttribute(AnnotationDefaultAttribute.tag) != null;
  }

  private void addWithParameters(String type, JApiBehavior code) {
    add(nameOf(type, code), code);
    code.getParameters().forEach(parameter -> add(nameOf(type, code), parameter));
  }

  private static String nameOf(String type, JApiBehavior code) {
    return code.getParameters().stream()
        .map(JApiParameter::getType)
        .collect(Collectors.joining(", ", type + "." + code.getName() + "(", ")"));
  }

  private void add(String name, JApiCompatibility part) {
    for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
      if (!change.isBinaryCompatible() || !change.isSourceCompatible()) {
        found.add(name + ": " + change.getType());
      }
    }
  }
}
