package dev.orrery.editor.document;

import dev.orrery.scene.file.Problem;

/**
 * One entry of a document's {@link Notices}: a problem of a file, or an exception from game code.
 *
 * <pre>{@code
 * GameObject culprit = document.find(notice.objectId());
 * }</pre>
 *
 * @param severity whether the work went ahead
 * @param message what happened, and where
 * @param detail the stack trace, or empty
 * @param objectId the {@link Document#idOf id} of the object concerned, or 0
 * @param count how often it has happened
 */
public record Notice(
    Problem.Severity severity, String message, String detail, long objectId, int count) {}
