export const SYSTEM_ID = "meet-or-beat";
