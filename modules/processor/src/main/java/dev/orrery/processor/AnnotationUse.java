package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One use of an annotation: its attributes, and mistakes that point at them. */
record AnnotationUse(TypeElement type, AnnotationMirror mirror) {
  static Optional<AnnotationUse> of(TypeElement type, ClassName annotation) {
    return type.getAnnotationMirrors().stream()
        .filter(mirror -> mirror.getAnnotationType().toString().equals(annotation.canonicalName()))
        .findFirst()
        .map(mirror -> new AnnotationUse(type, mirror));
  }

  /** The uses of Orrery's annotations on a type. */
  static List<AnnotationUse> allOn(TypeElement type) {
    return Api.ANNOTATIONS.stream().flatMap(annotation -> of(type, annotation).stream()).toList();
  }

  String annotationName() {
    return mirror.getAnnotationType().asElement().getSimpleName().toString();
  }

  String typeName() {
    return type.getSimpleName().toString();
  }

  /** The attribute, if the source sets it. */
  Optional<AnnotationValue> value(String attribute) {
    return mirror.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(attribute))
        .<AnnotationValue>map(Map.Entry::getValue)
        .findFirst();
  }

  boolean has(String attribute) {
    return value(attribute).isPresent();
  }

  /** A string, or the name of an enum constant. */
  Optional<String> text(String attribute) {
    return value(attribute).map(AnnotationUse::text);
  }

  static String text(AnnotationValue value) {
    if (value.getValue() instanceof VariableElement constant) {
      return constant.getSimpleName().toString();
    }
    if (value.getValue() instanceof String text && !text.equals("<error>")) {
      return text;
    }
    throw new Unresolved();
  }

  boolean flag(String attribute, boolean otherwise) {
    return value(attribute).map(value -> value.getValue().equals(true)).orElse(otherwise);
  }

  List<AnnotationValue> list(String attribute) {
    return value(attribute).map(AnnotationValue::getValue).orElse(null) instanceof List<?> values
        ? values.stream().map(AnnotationValue.class::cast).toList()
        : List.of();
  }

  /** The class that a class literal names. */
  TypeElement classOf(AnnotationValue value) {
    if (!(value.getValue() instanceof TypeMirror named) || named.getKind() == TypeKind.ERROR) {
      throw new Unresolved();
    }
    if (named instanceof DeclaredType declared) {
      return (TypeElement) declared.asElement();
    }
    throw mistakeAt(value, named + " is not a class. Wrap it in a class or a record.");
  }

  /** Throws the problem, if there is one, as a mistake at the annotation. */
  void refuse(Optional<String> problem) {
    if (problem.isPresent()) {
      throw mistake(problem.get());
    }
  }

  void refuseAt(AnnotationValue value, Optional<String> problem) {
    if (problem.isPresent()) {
      throw mistakeAt(value, problem.get());
    }
  }

  Mistake mistake(String message) {
    return new Mistake(type, mirror, null, message);
  }

  Mistake mistakeAt(String attribute, String message) {
    return new Mistake(type, mirror, value(attribute).orElse(null), message);
  }

  Mistake mistakeAt(AnnotationValue value, String message) {
    return new Mistake(type, mirror, value, message);
  }
}
