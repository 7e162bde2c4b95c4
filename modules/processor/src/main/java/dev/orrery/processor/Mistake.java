package dev.orrery.processor;

import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** An error in the user's code, with the place where the compiler should show it. */
final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Element element;
  private final transient @Nullable AnnotationMirror annotation;
  private final transient @Nullable AnnotationValue value;

  Mistake(Element element, String message) {
    this(element, null, null, message);
  }

  Mistake(
      Element element,
      @Nullable AnnotationMirror annotation,
      @Nullable AnnotationValue value,
      String message) {
    super(message);
    this.element = element;
    this.annotation = annotation;
    this.value = value;
  }

  /** Equal for the same mistake, in whichever round it is found. */
  String identity() {
    return element + ": " + getMessage();
  }

  void report(ProcessingEnvironment environment) {
    environment
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, getMessage(), element, annotation, value);
  }
}
