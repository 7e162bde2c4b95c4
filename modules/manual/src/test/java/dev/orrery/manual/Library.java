package dev.orrery.manual;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;

/** The compiled classes of Orrery's artifacts, and which of them games may use. */
public final class Library {
  static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/dev/orrery/manual/"))
          .importPackages("dev.orrery");

  private Library() {}

  /** The classes of the public API that have this supertype and are not abstract. */
  public static <T> List<Class<? extends T>> publicSubtypes(Class<T> supertype) {
    return LIBRARY.stream()
        .filter(type -> isApi(type) && type.isAssignableTo(supertype))
        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
        .<Class<? extends T>>map(type -> type.reflect().asSubclass(supertype))
        .toList();
  }

  static boolean isIn(String packagePart, JavaClass type) {
    return (type.getPackageName() + ".").contains("." + packagePart + ".");
  }

  static boolean isApi(JavaClass type) {
    return isVisible(type.getModifiers())
        && !isIn("internal", type)
        && !isIn("spi", type)
        && type.getEnclosingClass().map(Library::isApi).orElse(true);
  }

  static boolean isVisible(Set<JavaModifier> modifiers) {
    return !modifiers.contains(JavaModifier.SYNTHETIC)
        && (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED));
  }
}
