// Qt's library is not built with ThreadSanitizer, which therefore cannot see how it hands work from one thread to
// another. The linker sends those calls through here, where each is declared.

#include <QThreadPool>

#include <functional>

using Work = std::function<void()>;
using QueuedCall = QtPrivate::QSlotObjectBase;

void releaseAt(void* address) asm("__tsan_release");
void acquireAt(void* address) asm("__tsan_acquire");

void realStart(QThreadPool* pool, Work work, int priority) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
void start(QThreadPool* pool, Work work, int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool realWaitForDone(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
bool realInvoke(QObject* receiver, QueuedCall* call, Qt::ConnectionType type, void* result) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invoke(QObject* receiver, QueuedCall* call, Qt::ConnectionType type, void* result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

using Entry = int (*)(void*);
int libraryClone(Entry entry, void* stack, int flags, void* argument, void* id, void* tls,
                 void* childId) asm("__clone");
int plainClone(Entry entry, void* stack, int flags, void* argument, void* id, void* tls, void* childId) asm("clone");

namespace {

/// A queued call is made on one thread and run on another, and either may be the one to destroy it.
class HandedCall : public QueuedCall {
public:
    explicit HandedCall(QueuedCall* call) : QueuedCall(&dispatch), m_call(call) { releaseAt(call); }

private:
    static void dispatch(int operation, QueuedCall* self, QObject* receiver, void** arguments, bool* /*equal*/)
    {
        QueuedCall* call = static_cast<HandedCall*>(self)->m_call;
        acquireAt(call);
        if (operation == Destroy) {
            delete static_cast<HandedCall*>(self);
            call->destroyIfLastRef();
        } else if (operation == Operation::Call) {
            call->call(receiver, arguments);
            releaseAt(call);
        }
    }

    QueuedCall* m_call;
};

} // namespace

/// QProcess starts a child in this process's memory. The sanitizer would take that for a fork, and stop watching.
int plainClone(Entry entry, void* stack, int flags, void* argument, void* id, void* tls, void* childId)
{
    return libraryClone(entry, stack, flags, argument, id, tls, childId);
}

void start(QThreadPool* pool, Work work, int priority)
{
    auto* handed = new Work(std::move(work));
    releaseAt(handed);
    const auto run = [pool, handed] {
        acquireAt(handed);
        (*handed)();
        delete handed;
        releaseAt(pool);
    };
    realStart(pool, run, priority);
}

bool waitForDone(QThreadPool* pool, int milliseconds)
{
    const bool isDone = realWaitForDone(pool, milliseconds);
    acquireAt(pool);
    return isDone;
}

bool invoke(QObject* receiver, QueuedCall* call, Qt::ConnectionType type, void* result)
{
    return realInvoke(receiver, new HandedCall(call), type, result);
}
