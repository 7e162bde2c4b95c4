package dev.orrery.editor.internal.access;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.port.DocumentPort;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Gives the window a document's {@link DocumentPort}, which has no public getter. */
public final class Internals {
  private static final VarHandle PORT = findPort();

  private Internals() {}

  /** Returns the same port for as long as the document lives. */
  public static DocumentPort of(Document document) {
    return (DocumentPort) PORT.get(document);
  }

  private static VarHandle findPort() {
    try {
      return MethodHandles.privateLookupIn(Document.class, MethodHandles.lookup())
          .findVarHandle(Document.class, "port", DocumentPort.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Document has no field named port.", e);
    }
  }
}
