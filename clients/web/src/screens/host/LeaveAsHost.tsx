// Giving a room up on purpose, which going to another screen doesn't do.

import { useState } from "react";
import { quit } from "../../app/navigation";
import { t } from "../../text/translate";
import { Confirm } from "../../ui/Confirm";

export function LeaveAsHost() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button className="button" onClick={() => setAsking(true)}>
        {t("leave-room")}
      </button>
      {asking && (
        <Confirm
          title={t("host-leave-title")}
          yes={t("leave")}
          onNo={() => setAsking(false)}
          onYes={quit}
        >
          {t("host-leave-warning")}
        </Confirm>
      )}
    </>
  );
}
